import { GlobalFonts } from '@napi-rs/canvas';
import { createRequire } from 'node:module';
import { FONT_NAME } from '../theme';

let isRegistered = false;

/** Without a font of our own, a machine that has none would silently drop all text. */
export function useBundledFont(): void {
  if (isRegistered) return;
  GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve('#font'), FONT_NAME);
  isRegistered = true;
}
