export { serveModels } from './serve-models';
