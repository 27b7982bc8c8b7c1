import type { VNode } from 'preact';
import { Button } from '../components/button';
import type { Form } from './form';
import { labelOf } from './label-of';

export function PresetChoice({ form }: { readonly form: Form }): VNode {
  return (
    <div class="presets">
      {Object.entries(form.model.presets).map(([name, { meaning }]) => (
        <Button key={name} onPress={() => form.choosePreset(name)}>
          {labelOf(name)} <small>{meaning}</small>
        </Button>
      ))}
    </div>
  );
}
