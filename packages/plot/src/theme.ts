/** The font that `@sims/plot/node` bundles comes first; a browser falls back on the others. */
export const FONT_NAME = 'DejaVu Sans';
export const FONT_FAMILY = `'${FONT_NAME}', Verdana, sans-serif`;

export const PAPER = '#ffffff';
export const INK = '#1f2328';
export const FAINT_INK = '#59636e';
export const GRID = '#e4e7eb';
