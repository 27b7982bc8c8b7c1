export type { Board, StageProps } from './board';
export { mountPlayground } from './mount-playground';
export { linkTo, parseLink } from './navigation/link';
export type { PlaygroundOptions } from './options';
