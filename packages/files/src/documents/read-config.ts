import type { ParamSpec } from '@sims/core/internal';
import { locating, type ParamSource } from '../param-source';
import { valueOfNode } from '../portable/typed-value';
import { readDocument } from './read-document';

/** `root` is the model's spec. A model that is only a function has none. */
export function readConfig(path: string, root?: ParamSpec): ParamSource {
  const { nodes, placeOf } = readDocument(path);
  return { values: locating([{ placeOf }], () => valueOfNode(nodes, root)), placeOf };
}
