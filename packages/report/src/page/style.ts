/** A narrow chart fits a phone. Two of lines fit side by side on a desktop, where their panels can be compared. */
export const CHART_WIDTHS = { lines: 570, wide: 920, narrow: 360 } as const;

export const STYLE = `
body { max-width: 1160px; margin: 0 auto; padding: clamp(12px, 3vw, 24px); font: 16px/1.5 system-ui, sans-serif; color: #1f2328; background: #fff; }
h1, h2, p { overflow-wrap: anywhere; }
h1 { margin-bottom: 0; font-size: clamp(22px, 5vw, 32px); line-height: 1.2; }
h2 { margin-top: 40px; }
code, pre { font-size: 13px; border-radius: 4px; background: #f1f3f5; user-select: all; white-space: pre-wrap; overflow-wrap: anywhere; }
code { padding: 2px 5px; }
pre { padding: 12px; max-height: 20em; overflow: auto; }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 4px 12px; border-bottom: 1px solid #e4e7eb; text-align: left; vertical-align: top; white-space: nowrap; }
th { position: sticky; top: 0; background: #fff; }
td code { white-space: pre; }
.number { text-align: right; }
.figures { display: flex; flex-wrap: wrap; gap: 20px; align-items: start; margin: 16px 0 24px; }
.frame { max-width: 100%; overflow: auto; }
.narrow { color: #59636e; font-size: 14px; }
.figure { max-width: 100%; break-inside: avoid; }
.figure > svg { display: block; max-width: 100%; height: auto; }
.rows { max-height: 80vh; margin: 16px 0; }
.fault { padding: 8px 12px; border-left: 4px solid #d55e00; background: #fff4ec; }
tr:has(:target) { background: #fff3bf; }
:target { scroll-margin: 30vh; }
a { color: #0060a0; }
svg a:hover rect { stroke: #000; stroke-width: 2; }
@media (min-width: 760px), print { .narrow { display: none; } }
@media (min-width: 900px), print { .figure > svg + svg { display: none; } }
@media screen and (max-width: 899.9px) { .figure > svg:not(:last-child) { display: none; } }
@media print { .rows { max-height: none; } }
`;
