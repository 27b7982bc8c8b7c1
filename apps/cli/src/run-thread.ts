import { serveThread } from '@sims/terminal/host';
import { MODELS } from './models';

await serveThread(MODELS);
