import { messageOf, printable } from '@sims/core/internal';
import type { BuildResult } from 'esbuild';
import { EventEmitter, on } from 'node:events';
import { stderr, stdout } from '../io';
import { LiveServer } from './live-server';
import { siteBundler, siteOf } from './site-bundler';
import type { Contents } from './site-sources';

/** Serves a site, and follows its files, until Ctrl-C. A fault at the start ends it; a later one is only told. */
export async function serveSite(contents: Contents, port: number | undefined): Promise<void> {
  const watch = new EventEmitter<{ built: [BuildResult] }>();
  const builds = on(watch, 'built') as AsyncIterable<[BuildResult]>;
  const bundler = await siteBundler(contents, {
    minify: false,
    onEnd: (result) => void watch.emit('built', result),
  });
  let server: LiveServer | undefined;
  try {
    await bundler.watch();
    for await (const [result] of builds) {
      if (server) await update(server, contents, result);
      else {
        server = new LiveServer(await siteOf(contents, result));
        stdout.line(`The playground is at ${await server.listen(port)} (Ctrl-C stops it)`);
      }
      stdout.flush();
    }
  } finally {
    await bundler.dispose();
  }
}

async function update(server: LiveServer, contents: Contents, result: BuildResult): Promise<void> {
  try {
    server.show(await siteOf(contents, result));
    stdout.line('A file has changed, and the page follows.');
  } catch (error) {
    server.showFault(messageOf(error));
    stderr.line(`error: ${printable(messageOf(error))}`);
  }
}
