import { createContext } from 'preact';
import { useContext, useState } from 'preact/hooks';

/** How the player likes to see one model, by the names of the settings. */
export const Settings = createContext<Map<string, unknown> | undefined>(undefined);

/** State that belongs to the model's page and not to one run, so that a restart leaves it as it is. */
export function useSetting<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const settings = useContext(Settings);
  const [value, setValue] = useState(settings?.has(name) ? (settings.get(name) as Value) : initial);
  const choose = (chosen: Value): void => {
    settings?.set(name, chosen);
    setValue(chosen);
  };
  return [value, choose];
}
