import type { Model } from '@sims/core';
import { capitalize } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { labelOf } from '../form/label-of';
import type { Choices } from './choices';
import { mostStepsOf } from './question';
import { suggestValues, variablesOf } from './variables';

interface Props {
  readonly model: Model;
  /** Of the run on show. */
  readonly params: unknown;
  readonly choices: Choices;
  readonly onChange: (choices: Choices) => void;
}

/** What Run many asks beside the set-up. */
export function ChoiceFields({ model, params, choices, onChange }: Props): VNode {
  const { policies, vary, maxSteps } = choices;
  const variables = useMemo(() => variablesOf(model, params), [params]);
  const change = (part: Partial<Choices>): void => onChange({ ...choices, ...part });
  const chooseVaried = (name: string): void =>
    change({ vary: name === '' ? undefined : { name, values: suggestValues(model, params, name) } });
  const variedNames = new Set([...variables, ...(vary ? [vary.name] : [])]);

  return (
    <>
      {Object.entries(policies)
        .filter(([name]) => name !== vary?.name)
        .map(([name, policy]) => (
          <label key={name}>
            {name === 'policy' ? 'Played by' : `${capitalize(name.slice('policy.'.length))} played by`}
            <select
              value={policy}
              onInput={(event) => change({ policies: { ...policies, [name]: event.currentTarget.value } })}
            >
              {Object.keys(model.policies).map((one) => (
                <option key={one}>{one}</option>
              ))}
            </select>
          </label>
        ))}
      {mostStepsOf(model, params) === undefined && (
        <label>
          Most steps
          <input
            type="number"
            min={1}
            required
            value={Number.isNaN(maxSteps) ? '' : maxSteps}
            onInput={(event) => change({ maxSteps: event.currentTarget.valueAsNumber })}
          />
        </label>
      )}
      <label>
        Vary
        <select value={vary?.name ?? ''} onInput={(event) => chooseVaried(event.currentTarget.value)}>
          <option value="">Nothing</option>
          {[...variedNames].map((name) => (
            <option key={name} value={name}>
              {labelOf(name)}
            </option>
          ))}
        </select>
      </label>
      {vary && (
        <label class="values">
          Its values
          <input
            required
            autocapitalize="off"
            spellcheck={false}
            value={vary.values}
            onInput={(event) => change({ vary: { ...vary, values: event.currentTarget.value } })}
          />
        </label>
      )}
    </>
  );
}
