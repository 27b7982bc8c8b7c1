export { escapeMarkup } from './escape-markup';
export type { CanvasContext } from './scene/canvas-surface';
export { drawScene } from './scene/draw-scene';
export { mapBounds, SCENE_SIZE } from './scene/layout';
export { sceneSvg } from './scene/scene-svg';
export type { Box } from './scene/surface';
