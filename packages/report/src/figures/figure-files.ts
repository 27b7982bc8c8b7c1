import { figureSvg, type Figure } from './figure';

/** Each figure as SVG and as PNG, under names that differ on any disk. */
export async function* figureFiles(
  figures: readonly Figure[],
): AsyncGenerator<[name: string, content: string | Uint8Array]> {
  const { chartPng } = await import('@sims/plot/node');
  const taken = new Set<string>();
  for (const figure of figures) {
    const stem = figure.name.replace(/[^\p{L}\p{N}_.]+/gu, '-').slice(0, 60);
    let name = stem;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    taken.add(name.toLowerCase());
    const svg = figureSvg(figure);
    yield [`${name}.svg`, svg];
    yield [`${name}.png`, await chartPng(svg)];
  }
}
