import { SimsError, type Scene } from '@sims/core';
import { SCENE_SIZE } from '../scene/layout';
import { gifenc, type Palette } from './gifenc';
import { sceneCanvas } from './scene-canvas';

const DEFAULT_DELAY = 300;
/** Viewers slow a shorter delay down to 100 ms, and the format holds no longer one. */
const DELAYS = { least: 20, most: 655_350 };

/** An animated GIF that loops. Its bytes go to `write` frame by frame, so a long one takes no more memory. */
export class SceneGif {
  private readonly encoder = gifenc.GIFEncoder();
  private palette: Palette | undefined;

  constructor(private readonly write: (bytes: Uint8Array) => void) {}

  /** Adds a frame that is shown for `delay` milliseconds. */
  add(scene: Scene, delay = DEFAULT_DELAY): void {
    // A copy, because gifenc reads the whole buffer that is behind an array.
    const pixels = new Uint8Array(sceneCanvas(scene).data());
    const isFirst = !this.palette;
    // The legend puts every colour into the first frame.
    this.palette ??= gifenc.quantize(pixels, 256);
    this.encoder.writeFrame(gifenc.applyPalette(pixels, this.palette), SCENE_SIZE.width, SCENE_SIZE.height, {
      delay: Math.min(DELAYS.most, Math.max(DELAYS.least, delay)),
      ...(isFirst && { palette: this.palette }),
    });
    this.flush();
  }

  finish(): void {
    if (!this.palette) throw new SimsError('INVALID_ARGUMENT', 'A GIF needs at least one frame.');
    this.encoder.finish();
    this.flush();
  }

  private flush(): void {
    this.write(this.encoder.bytes());
    this.encoder.stream.reset();
  }
}
