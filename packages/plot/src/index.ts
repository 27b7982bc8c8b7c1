export { drawScene } from './scene/draw-scene';
export { SCENE_SIZE } from './scene/layout';
export { sceneSvg } from './scene/scene-svg';
