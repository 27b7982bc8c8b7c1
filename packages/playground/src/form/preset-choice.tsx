import type { Model } from '@sims/core';
import type { VNode } from 'preact';
import { Button } from '../components/button';
import { labelOf } from './label-of';

interface Props {
  readonly model: Model;
  /** Given all the parameters of the preset. */
  readonly onChoice: (params: unknown) => void;
}

export function PresetChoice({ model, onChoice }: Props): VNode {
  return (
    <div class="presets">
      {Object.entries(model.presets).map(([name, { meaning, params }]) => (
        <Button key={name} onPress={() => onChoice(model.params.resolve(params))}>
          {labelOf(name)} <small>{meaning}</small>
        </Button>
      ))}
    </div>
  );
}
