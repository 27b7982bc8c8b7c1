import { messageOf, printable } from '@sims/core/internal';
import type { BuildResult } from 'esbuild';
import { EventEmitter, on } from 'node:events';
import { stderr, stdout } from '../io';
import { LiveServer } from './live-server';
import { checkModules, siteBundler, siteOf } from './site-bundler';
import type { SiteModels } from './site-sources';

/** Serves a site, and follows its files, until Ctrl-C. A fault at the start ends it; a later one is only told. */
export async function serveSite(siteModels: SiteModels, port: number | undefined): Promise<void> {
  const watch = new EventEmitter<{ built: [BuildResult] }>();
  const builds = on(watch, 'built') as AsyncIterable<[BuildResult]>;
  const bundler = await siteBundler(siteModels, {
    minify: false,
    onEnd: (result) => void watch.emit('built', result),
  });
  let server: LiveServer | undefined;
  try {
    await bundler.watch();
    for await (const [result] of builds) {
      if (server) await update(server, siteModels, result);
      else {
        await checkModules(siteModels);
        server = new LiveServer(siteOf(result));
        const address = await server.listen(port);
        stdout.line(`The playground is at ${address} (Ctrl-C stops it)`);
      }
      stdout.flush();
    }
  } finally {
    await bundler.dispose();
  }
}

async function update(server: LiveServer, siteModels: SiteModels, result: BuildResult): Promise<void> {
  try {
    await checkModules(siteModels);
    server.show(siteOf(result));
    stdout.line('A file has changed, and the page follows.');
  } catch (error) {
    server.showFault(messageOf(error));
    stderr.line(`error: ${printable(messageOf(error))}`);
  }
}
