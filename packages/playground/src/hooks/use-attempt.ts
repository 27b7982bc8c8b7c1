import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { faultText } from '../fault-text';

/** Puts a problem before the player. */
export const Report = createContext<(problem: string) => void>(() => undefined);

/** Gives a function that does a deed, and tells the player if it fails: a model's rules can. */
export function useAttempt(): <Result>(deed: () => Result | Promise<Result>) => Promise<Result | undefined> {
  const report = useContext(Report);
  return async (deed) => {
    try {
      return await deed();
    } catch (error) {
      report(faultText(error));
      return undefined;
    }
  };
}
