import type { PlanRecord, VariedValue } from '@sims/experiment/internal';
import { createHash } from 'node:crypto';
import { noteOf } from './note';

const LONGEST_VALUE = 40;

/** `h30-z05-r1.png`, or `biteChance-0.5_r1.png`. */
export function plotName(record: PlanRecord, point: number, replicate: number): string {
  const parts = record.vary.map(([name, values], index) => {
    const stride = record.vary.slice(index + 1).reduce((product, [, later]) => product * later.length, 1);
    return [name, valueText(values[Math.floor(point / stride) % values.length]!)] as const;
  });
  if (noteOf(record).classic) return `h${parts[0]![1]}-z${parts[1]![1].padStart(2, '0')}-r${replicate}.png`;
  return `${parts.map(([name, value]) => `${name}-${value}_`).join('')}r${replicate}.png`;
}

/** What no file can be named, such as a table or a path, is shortened, and told apart by its hash. */
function valueText(value: VariedValue): string {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const safe = text.replace(/[^\p{L}\p{N}_.+-]+/gu, '-').slice(0, LONGEST_VALUE);
  return safe === text
    ? text
    : `${safe.replace(/^-|-$/g, '')}-${createHash('sha256').update(text).digest('hex').slice(0, 8)}`;
}
