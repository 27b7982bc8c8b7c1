// npm run web [-- --port N]: serves the built playground to this machine alone.
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { preview } from 'vite';

const USUAL_PORT = 4173;

let port;
try {
  port = parseArgs({ options: { port: { type: 'string' } } }).values.port;
  if (port !== undefined && !(/^\d+$/.test(port) && port <= 65_535))
    throw new Error(`--port must be a whole number from 0 to 65535, not "${port}".`);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(2);
}

try {
  const { httpServer } = await preview({
    root: fileURLToPath(new URL('.', import.meta.url)),
    logLevel: 'error',
    preview: { host: '127.0.0.1', port: Number(port ?? USUAL_PORT), strictPort: port !== undefined },
  });
  console.log(`The playground is at http://127.0.0.1:${httpServer.address().port}/ (Ctrl-C stops it)`);
} catch (error) {
  console.error(`error: ${error.message}`);
  process.exit(1);
}
