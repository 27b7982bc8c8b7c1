import type { Model } from '@sims/core';
import { Document, isMap, isScalar } from 'yaml';

/** A YAML config with every default, each under its meaning and range. */
export function configTemplate(model: Model): string {
  const document = new Document(model.params.defaults, { aliasDuplicateObjects: false });
  document.commentBefore = ` Edit this, then run: sims ${model.id} --config FILE\n What you delete keeps its default.`;
  for (const { name, meaning, allowed } of model.params.list()) {
    const path = name.split('.');
    const parent = document.getIn(path.slice(0, -1), true);
    const key = isMap(parent)
      ? parent.items.find((pair) => String(pair.key) === path.at(-1))?.key
      : undefined;
    if (isScalar(key)) key.commentBefore = ` ${meaning}: ${allowed}`;
  }
  return document.toString();
}
