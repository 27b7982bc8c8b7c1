// An entry of its own, so that a command with nothing to read does not load the parser.
export { setOptions } from './portable/set-options';
export { refuseRepeats, typedValue, valueOfNode } from './portable/typed-value';
export { isTable, Unquoted } from './portable/unquoted';
export { readDocument } from './read-document';
export type { Document } from './read-document';
