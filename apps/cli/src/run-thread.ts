import { serveRun } from '@sims/terminal/host';
import { MODELS } from './models';

await serveRun(MODELS);
