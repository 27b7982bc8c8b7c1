export type { Answers, Board, Result, Solver, Table } from './board';
export { mountPlayground } from './mount-playground';
export type { Playground } from './mount-playground';
export { linkTo, parseLink } from './navigation/link';
export type { Link, Start } from './navigation/link';
export type { PlaygroundOptions } from './options';
