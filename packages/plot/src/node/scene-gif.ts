import type { Scene } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { SCENE_SIZE } from '../scene/layout';
import { legendOf } from '../scene/legend';
import { gifenc, type Palette } from './gifenc';
import { sceneCanvas } from './scene-canvas';

const DEFAULT_DELAY = 300;
/** Viewers slow a shorter delay down to 100 ms, and the format holds no longer one. */
const DELAYS = { least: 20, most: 655_350 };

/** An animated GIF that loops. Its bytes go to `write` frame by frame, so a long one takes no more memory. */
export class SceneGif {
  private readonly encoder = gifenc.GIFEncoder();
  /** By the colours of a legend, which puts them all into any frame that has it. */
  private readonly palettes = new Map<string, Palette>();

  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  /** Adds a frame that is shown for `delay` milliseconds. */
  add(scene: Scene, delay = DEFAULT_DELAY): void {
    // A copy, because gifenc reads the whole buffer that is behind an array.
    const pixels = new Uint8Array(sceneCanvas(scene).data());
    const colors = legendOf(scene)
      .flatMap((key) => (key.kind === 'scale' ? key.colors : key.color))
      .join();
    const [first] = this.palettes.values();
    const palette = this.palettes.get(colors) ?? gifenc.quantize(pixels, 256);
    this.palettes.set(colors, palette);
    this.encoder.writeFrame(gifenc.applyPalette(pixels, palette), SCENE_SIZE.width, SCENE_SIZE.height, {
      delay: Math.min(DELAYS.most, Math.max(DELAYS.least, delay)),
      // The first palette serves every frame that brings none.
      ...(palette !== first && { palette }),
    });
    this.flush();
  }

  finish(): void {
    if (this.palettes.size === 0) throw invalidArgument('A GIF needs at least one frame.');
    this.encoder.finish();
    this.flush();
  }

  private flush(): void {
    this.write(this.encoder.bytes());
    this.encoder.stream.reset();
  }
}
