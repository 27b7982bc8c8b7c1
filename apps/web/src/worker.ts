import { serveModels } from '@sims/playground/worker';
import { MODELS } from './models';

serveModels(MODELS);
