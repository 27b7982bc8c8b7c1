import type { Model } from '@sims/core';
import { dump } from 'js-yaml';
import { shellCommand } from '@sims/files';

/** A YAML config with every default, each under its meaning and range. `command` is how the model is run. */
export function configTemplate({ params }: Model, command: readonly string[]): string {
  const lines = [
    `# Edit this, then run: sims ${shellCommand(command)} --config FILE`,
    '# What you delete keeps its default.',
    '',
  ];
  let before = '';
  for (const { name, value, meaning, allowed } of params.list()) {
    const path = name.split('.');
    const indent = (depth: number): string => '  '.repeat(depth);
    path.slice(0, -1).forEach((heading, depth) => {
      if (!before.startsWith(`${path.slice(0, depth + 1).join('.')}.`))
        lines.push(`${indent(depth)}${heading}:`);
    });
    const entry = dump({ [path.at(-1)!]: value }, { flowLevel: 1, lineWidth: -1 }).trimEnd();
    lines.push(
      ...[`# ${meaning}: ${allowed}`, ...entry.split('\n')].map((line) => indent(path.length - 1) + line),
    );
    before = name;
  }
  return `${lines.join('\n')}\n`;
}
