import type { Preset } from './contract';
import type { ParamSchema } from './params/param-schema';
import { isTable } from './params/spec';
import { invalidModel, messageOf, SimsError } from './sims-error';
import { matchName, quote, suggestName } from './text';

type Presets = Readonly<Record<string, Preset<unknown>>>;

export function checkPresets<Params>(id: string, presets: Presets, schema: ParamSchema<Params>): void {
  for (const [name, preset] of Object.entries<unknown>(presets)) {
    if (!isTable(preset) || typeof preset.meaning !== 'string' || !isTable(preset.params))
      throw invalidModel(id, `needs its preset ${name} to be { meaning: '…', params: { … } }.`);
    try {
      schema.resolve(preset.params);
    } catch (error) {
      throw invalidModel(id, `has a fault in its preset ${name}: ${messageOf(error)}`);
    }
  }
}

export function findPreset(presets: Presets, name: unknown): Preset<unknown> {
  const names = Object.keys(presets);
  const found = typeof name === 'string' ? matchName(name, names) : undefined;
  if (found !== undefined) return presets[found]!;
  const advice = suggestName(String(name), names);
  throw new SimsError('UNKNOWN_PRESET', `There is no preset ${quote(name)}. ${advice}`);
}
