import { escapeMarkup } from './escape-markup';
import { FONT_FAMILY } from './theme';

/** An SVG that works as a file of its own and inside a page. */
export function svgDocument(
  title: string,
  { width, height }: { readonly width: number; readonly height: number },
  elements: readonly string[],
): string {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const start = `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="${FONT_FAMILY}">`;
  return [start, `<title>${escapeMarkup(title)}</title>`, ...elements, '</svg>\n'].join('\n');
}
