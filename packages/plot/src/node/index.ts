export { chartPng } from './chart-png';
export { SceneGif } from './scene-gif';
export { scenePng } from './scene-png';
