import type { ModelSource } from '@sims/experiment/internal';
import { basename } from 'node:path';

export function modelName(model: ModelSource): string {
  return 'id' in model ? model.id : basename(model.path);
}
