import { codeOf, reasonOf } from '@sims/files';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { INDEX, type Site } from './site-bundler';

const HOST = '127.0.0.1';
const OWN_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;
const USUAL_PORT = 4173;
const EVENTS_PATH = 'events';

/** Reloads a page that is out of date, and shows a fault. A hidden tab lets go, since a browser has six connections to a host. */
const LIVE_RELOAD_SCRIPT = `<script type="module">
  const script = document.querySelector('script[src]').getAttribute('src');
  const banner = Object.assign(document.createElement('p'), { role: 'alert' });
  banner.style = 'position:sticky;top:0;z-index:9;margin:0;padding:1em;background:#b3261e;color:#fff;font:16px monospace';
  let events;
  const connect = () => {
    events?.close();
    if (document.hidden) return;
    events = new EventSource('${EVENTS_PATH}');
    events.onmessage = ({ data }) => {
      const { paths, fault } = JSON.parse(data);
      if (!paths.includes(script)) location.reload();
      banner.textContent = fault;
      if (fault) document.body.prepend(banner);
      else banner.remove();
    };
  };
  document.addEventListener('visibilitychange', connect);
  connect();
</script>`;

/**
 * Serves a site from memory, so that no request can reach a file, and keeps the open pages up to date.
 * esbuild's own server will not do: while a module is broken it answers 503 to everything, and tells no open page.
 */
export class LiveServer {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly clients = new Set<ServerResponse>();
  private fault = '';

  constructor(private site: Site) {}

  /** Gives its address. */
  async listen(port: number | undefined): Promise<string> {
    try {
      await once(this.server.listen(port ?? USUAL_PORT, HOST), 'listening');
      return `http://${HOST}:${(this.server.address() as AddressInfo).port}/`;
    } catch (cause) {
      const isTaken = codeOf(cause) === 'EADDRINUSE';
      if (isTaken && port === undefined) return this.listen(0);
      throw new Error(
        `Cannot listen on port ${port ?? USUAL_PORT}: ${isTaken ? 'it is in use' : reasonOf(cause)}.`,
        { cause },
      );
    }
  }

  show(site: Site): void {
    this.site = site;
    this.showFault('');
  }

  /** The last good site stays. */
  showFault(fault: string): void {
    this.fault = fault;
    for (const client of this.clients) this.notify(client);
  }

  private answer({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const path = url.replace(/^\/|\?.*/g, '') || INDEX;
    const content = this.site.get(path);
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' });
    // Another site could point a name of its own at this address, and read the models.
    if (!OWN_HOST.test(headers.host ?? '')) begin(403, 'text/plain').end(`Open it as ${HOST} or localhost.`);
    else if (path === EVENTS_PATH) this.addClient(begin(200, 'text/event-stream'));
    else if (content === undefined) begin(404, 'text/plain').end('The playground has no such file.');
    else if (path === INDEX)
      begin(200, 'text/html').end(String(content).replace('</body>', `${LIVE_RELOAD_SCRIPT}</body>`));
    else begin(200, 'text/javascript').end(content);
  }

  private addClient(client: ServerResponse): void {
    this.clients.add(client);
    client.on('close', () => this.clients.delete(client));
    this.notify(client);
  }

  private notify(client: ServerResponse): void {
    client.write(`data: ${JSON.stringify({ paths: [...this.site.keys()], fault: this.fault })}\n\n`);
  }
}
