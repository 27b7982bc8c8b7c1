import { stockBoards } from '@sims/playground/boards';
import { serveModels } from '@sims/playground/worker';
import { MODELS } from './models';

serveModels(MODELS, stockBoards);
