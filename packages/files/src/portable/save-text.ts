import type { Save } from '@sims/core';

export function saveText(save: Save): string {
  return `${JSON.stringify(save, null, 2)}\n`;
}
