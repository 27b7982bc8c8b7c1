import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

export const STOCK_SITE = fileURLToPath(new URL('../dist', import.meta.url));
const SUB_PATH = '/a/class/';

/** Serves a folder under a sub-path, as a static host would. */
export async function hostFolder(outDir) {
  const server = await preview({
    configFile: false,
    base: SUB_PATH,
    appType: 'mpa',
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  return {
    address: `http://127.0.0.1:${server.httpServer.address().port}${SUB_PATH}`,
    stop: () => server.close(),
  };
}
