import { printable } from '@sims/core/internal';
import type { VNode } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { figureSvg, type Figure } from '../figures/figure';
import type { Block, Inline, Report } from '../report';
import type { Table } from '../tables/table';
import { CHART_WIDTHS, STYLE } from './style';

/** The text of a page that stands alone. Its policy lets it load nothing and run nothing. */
export function reportPage({ title, blocks }: Report): string {
  const page = (
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>{printable(title)}</title>
        <style dangerouslySetInnerHTML={{ __html: STYLE }} />
      </head>
      <body>
        <main>
          <h1>{printable(title)}</h1>
          <p class="narrow">A wide table scrolls sideways.</p>
          {blocks.map(blockOf)}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToString(page)}\n`;
}

function blockOf(block: Block): VNode {
  if ('heading' in block) return <h2>{printable(block.heading)}</h2>;
  if ('text' in block) return <p class={block.isFault ? 'fault' : undefined}>{block.text.map(inlineOf)}</p>;
  if ('listing' in block) return <pre tabIndex={0}>{block.listing}</pre>;
  if ('table' in block) return tableOf(block.table);
  return <div class="figures">{block.figures.map(figureOf)}</div>;
}

/** The page runs no script, so it holds a chart as laid out for either screen, and its style shows one. */
function figureOf(figure: Figure): VNode {
  const drawings = widthsOf(figure).map((width) => figureSvg(figure, { width }));
  return (
    <div
      class="figure"
      role="group"
      aria-label={printable(figure.chart.title ?? figure.name)}
      dangerouslySetInnerHTML={{ __html: drawings.join('') }}
    />
  );
}

function widthsOf({ kind }: Figure): number[] {
  const { lines, wide, narrow } = CHART_WIDTHS;
  // There are many histograms, and a small one shows as much.
  if (kind === 'histogram') return [narrow];
  return [kind === 'lines' ? lines : wide, narrow];
}

function tableOf({ title, headings, rows, labels }: Table<Inline>): VNode {
  const classOf = (cell: Inline, column: number): string | undefined =>
    column >= labels && typeof cell === 'string' ? 'number' : undefined;
  return (
    <div class="frame rows" role="group" aria-label={printable(title)} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th class={classOf(rows[0]?.[column] ?? heading, column)}>{printable(heading)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              {row.map((cell, column) => (
                <td class={classOf(cell, column)}>{inlineOf(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function inlineOf(inline: Inline): VNode | string {
  if (typeof inline === 'string') return printable(inline);
  if ('code' in inline) return <code>{printable(inline.code)}</code>;
  if ('anchor' in inline) return <span id={inline.anchor}>{printable(inline.text)}</span>;
  const href = inline.link.startsWith('#')
    ? inline.link
    : inline.link.split('/').map(encodeURIComponent).join('/');
  return <a href={href}>{printable(inline.text)}</a>;
}
