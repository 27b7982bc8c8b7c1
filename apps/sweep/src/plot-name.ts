import { matchName } from '@sims/core';

/** What the threads need to know to draw a sweep's runs. */
export interface PlotSettings {
  readonly folder: string;
  /** The varied names. The classic sweep has a shorter form of its own. */
  readonly names: readonly string[] | 'classic';
}

/** `h30-z05-r1.png`, or `biteChance-0.5_r1.png`. */
export function plotName(names: PlotSettings['names'], params: unknown, replicate: number): string {
  const valueOf = (name: string): string => String(name.split('.').reduce<unknown>(partOf, params));
  if (names === 'classic')
    return `h${valueOf('humans')}-z${valueOf('zombies').padStart(2, '0')}-r${replicate}.png`;
  return `${names.map((name) => `${name}-${valueOf(name)}_`).join('')}r${replicate}.png`;
}

function partOf(table: unknown, name: string): unknown {
  const parts = (table ?? {}) as Record<string, unknown>;
  return parts[matchName(name, Object.keys(parts)) ?? name];
}
