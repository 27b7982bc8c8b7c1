/** The font that `@sims/plot/node` bundles comes first; a browser falls back on the others. */
export const FONT_NAME = 'DejaVu Sans';
export const FONT_FAMILY = `'${FONT_NAME}', Verdana, sans-serif`;

export const PAPER = '#ffffff';
export const INK = '#1f2328';
export const FAINT_INK = '#59636e';
export const GRID = '#e4e7eb';

/** Okabe and Ito's palette for colour-blind readers, with grey for its faint yellow. */
export const SERIES_COLORS: readonly string[] = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#000000',
  '#888888',
];
