// Serves the preview on 127.0.0.1, to its own page alone.
import { existsSync, mkdirSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { Project } from '../project/project.ts';
import { buildSite, type Site } from './bundle.ts';
import { fileOperation } from './files.ts';
import { Library } from './library.ts';
import type { ProcessName, Reply, Request } from './protocol.ts';

export interface PreviewOptions {
  /** The host build of the library. Previewer conditions need none. */
  library?: string;
  /** The app's `filesDir`. */
  data: string;
  /** Any free port by default. */
  port?: number;
  previewer?: boolean;
  /** The DevEco Studio project; `harmony-app` by default. */
  project?: string;
}

export interface Preview {
  url: string;
  /** Ends the app's processes, as the system does when the app is swiped away. */
  stopApp(): Promise<void>;
  close(): Promise<void>;
}

const MAX_BODY_BYTES = 64 * 1024 * 1024;
const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.wav': 'audio/wav',
};
const HEADERS = {
  'Cache-Control': 'no-store',
  'X-Content-Type-Options': 'nosniff',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Content-Security-Policy':
    "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
};

/** The host name stops DNS rebinding; the other two stop a page of another site from calling in. */
function isOwnPage({ headers, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return (
    hosts.includes(headers.host ?? '') &&
    [undefined, `http://${headers.host}`].includes(headers.origin) &&
    [undefined, 'none', 'same-origin'].includes(headers['sec-fetch-site'] as string | undefined)
  );
}

function send(response: ServerResponse, status: number, body: string | Uint8Array, extension: string = ''): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': CONTENT_TYPES[extension] ?? 'text/plain; charset=utf-8' });
  response.end(body);
}

export async function startPreview(options: PreviewOptions): Promise<Preview> {
  const { library, previewer = false } = options;
  if (library && !existsSync(library)) throw new Error(`There is no library at ${library}`);
  const data = path.resolve(options.data);
  mkdirSync(data, { recursive: true });
  const build = (): Promise<Site> =>
    buildSite(new Project(options.project), { previewer, hasLibrary: Boolean(library), filesDir: data });
  let site = await build();
  let siteIsFresh = true;
  const processes = new Map<ProcessName, Library>();
  let launches = 0;

  async function stopApp(): Promise<void> {
    launches++;
    const running = [...processes.values()];
    processes.clear();
    await Promise.all(running.map((each) => each.close()));
  }

  async function call(request: Request, launch: number): Promise<Reply> {
    if (request.service === 'launch') return stopApp().then(() => ({ value: launches }));
    if (launch !== launches) return { error: 'The app has been opened in another tab. Reload to play here.' };
    if (previewer) return { error: 'The Previewer has no files and loads no native library' };
    if (request.service === 'files') return { value: fileOperation(data, request.name, request.args) };
    if (!library) return { error: 'The preview was started without a library' };
    if (request.process !== 'app' && request.process !== 'form') return { error: 'No such service' };
    if (!processes.has(request.process)) processes.set(request.process, new Library(library));
    return processes.get(request.process)!.call(request);
  }

  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwnPage(request)) return send(response, 403, 'The preview answers its own page only.');
    const { pathname } = new URL(request.url!, 'http://localhost');
    if (request.method === 'POST' && pathname === '/call') {
      if (request.headers['content-type'] !== 'application/json') return send(response, 415, 'Send JSON.');
      if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES)) return send(response, 413, 'Too large.');
      const reply = await json(request)
        .then((body) => call(body as Request, Number(request.headers['x-launch'])))
        .catch((error: Error): Reply => ({ error: error.message }));
      return send(response, 200, JSON.stringify(reply), '.json');
    }
    if (request.method !== 'GET') return send(response, 405, 'Not allowed.');
    if (pathname === '/') {
      // A reload shows the sources as they are now.
      if (!siteIsFresh) site = await build();
      siteIsFresh = false;
    }
    const name = pathname === '/' ? '/index.html' : decodeURIComponent(pathname);
    const body = site.get(name);
    return body === undefined ? send(response, 404, 'Not found.') : send(response, 200, body, path.extname(name));
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: Error) =>
      send(response, error instanceof URIError ? 400 : 500, error.message),
    );
  });
  // A synchronous call can't be retried, so a connection is never closed under it.
  server.keepAliveTimeout = 0;
  await new Promise<void>((resolve, reject) =>
    server.on('error', reject).listen(options.port ?? 0, '127.0.0.1', resolve),
  );
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    stopApp,
    async close(): Promise<void> {
      server.close();
      server.closeAllConnections();
      await stopApp();
    },
  };
}
