import { escapeMarkup } from '@sims/plot';

const STYLE = `
body { max-width: 1160px; margin: 0 auto; padding: 24px; font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; }
h1 { margin-bottom: 0; }
h2 { margin-top: 40px; }
body > svg { display: block; max-width: 100%; height: auto; margin: 16px 0; }
code { font-size: 0.85em; padding: 2px 5px; border-radius: 4px; background: #f1f3f5; user-select: all; white-space: pre-wrap; overflow-wrap: anywhere; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px; border-bottom: 1px solid #e4e7eb; text-align: left; vertical-align: top; }
.number { text-align: right; white-space: nowrap; }
.charts { display: flex; flex-wrap: wrap; gap: 16px; align-items: start; margin-bottom: 24px; }
.charts > svg { max-width: 100%; height: auto; }
.scrolls { overflow-x: auto; }
.error { padding: 8px 12px; border-left: 4px solid #d55e00; background: #fff4ec; }
tr:target { background: #fff3bf; }
tr { scroll-margin-top: 30vh; }
a { color: #0060a0; }
svg a:hover rect { stroke: #000; stroke-width: 2; }`;

/** A page that stands alone. Its policy lets it load nothing and run nothing. `body` is markup. */
export function reportPage(title: string, body: readonly string[]): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${escapeMarkup(title)}</title>
<style>${STYLE}
</style>
</head>
<body>
<h1>${escapeMarkup(title)}</h1>
${body.join('\n')}
</body>
</html>
`;
}

export function code(text: string): string {
  return `<code>${escapeMarkup(text)}</code>`;
}

/** A table of text, which scrolls sideways if it must. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[], tag: string): string =>
    `<tr>${cells.map((text, column) => `<${tag}${column > 0 ? ' class="number"' : ''}>${escapeMarkup(text)}</${tag}>`).join('')}</tr>`;
  return `<div class="scrolls"><table>${line(headings, 'th')}\n${rows.map((row) => line(row, 'td')).join('\n')}</table></div>`;
}
