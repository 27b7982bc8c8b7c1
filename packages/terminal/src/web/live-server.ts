import { codeOf, reasonOf } from '@sims/files';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { INDEX, type Site } from './site-bundler';

const HOST = '127.0.0.1';
const USUAL_PORT = 4173;
const NEWS = 'news';

/** Reloads a page that is out of date, and shows a fault. A hidden tab lets go, since a browser has six connections to a host. */
const FOLLOWER = `<script type="module">
  const script = document.querySelector('script[src]').getAttribute('src');
  const banner = Object.assign(document.createElement('p'), { role: 'alert' });
  banner.style = 'position:sticky;top:0;z-index:9;margin:0;padding:1em;background:#b3261e;color:#fff;font:16px monospace';
  let news;
  const follow = () => {
    news?.close();
    if (document.hidden) return;
    news = new EventSource('${NEWS}');
    news.onmessage = ({ data }) => {
      const { paths, fault } = JSON.parse(data);
      if (!paths.includes(script)) location.reload();
      banner.textContent = fault;
      fault ? document.body.prepend(banner) : banner.remove();
    };
  };
  document.addEventListener('visibilitychange', follow);
  follow();
</script>`;

/** Serves a site from memory, so that no request can reach a file, and keeps the open pages up to date. */
export class LiveServer {
  private readonly server = createServer((request, response) => this.answer(request, response));
  private readonly followers = new Set<ServerResponse>();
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
    for (const follower of this.followers) this.tell(follower);
  }

  private answer({ url = '', headers }: IncomingMessage, response: ServerResponse): void {
    const path = url.replace(/^\/|\?.*/g, '') || INDEX;
    const content = this.site.get(path);
    const begin = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' });
    // Another site could point a name of its own at this address, and read the models.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(headers.host ?? ''))
      begin(403, 'text/plain').end(`Open it as ${HOST} or localhost.`);
    else if (path === NEWS) this.follow(begin(200, 'text/event-stream'));
    else if (content === undefined) begin(404, 'text/plain').end('The playground has no such file.');
    else if (path === INDEX)
      begin(200, 'text/html').end(String(content).replace('</body>', `${FOLLOWER}</body>`));
    else begin(200, 'text/javascript').end(content);
  }

  private follow(follower: ServerResponse): void {
    this.followers.add(follower.on('close', () => this.followers.delete(follower)));
    this.tell(follower);
  }

  private tell(follower: ServerResponse): void {
    follower.write(`data: ${JSON.stringify({ paths: [...this.site.keys()], fault: this.fault })}\n\n`);
  }
}
