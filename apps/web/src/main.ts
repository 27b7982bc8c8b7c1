import { mountPlayground } from '@sims/playground';
import { stockBoards } from '@sims/playground/boards';
import { MODELS } from './models';

mountPlayground(document.getElementById('app')!, MODELS, {
  boards: stockBoards,
  worker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  commands: Object.fromEntries(MODELS.map(({ id }) => [id, ['sims', id]])),
  ownsPage: true,
});
