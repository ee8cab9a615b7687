// The page's line to the server, which holds the native library and the app's files.
import type { Manifest, ProcessName, Reply, Request } from '../protocol.ts';

let launch = 0;
const pending = new Set<Promise<unknown>>();

function open(method: string, address: string): XMLHttpRequest {
  const request = new XMLHttpRequest();
  // The library's calls are synchronous on a device, so they are here.
  request.open(method, address, false);
  return request;
}

export function fetchText(address: string): string {
  const request = open('GET', address);
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.responseText}`);
  return request.responseText;
}

function headers(): Record<string, string> {
  return { 'Content-Type': 'application/json', 'X-Launch': String(launch) };
}

function valueOf(reply: Reply): unknown {
  if (reply.error !== undefined) throw new Error(reply.error);
  return reply.value;
}

function call(body: Request): Reply {
  const request = open('POST', '/call');
  for (const [name, value] of Object.entries(headers())) request.setRequestHeader(name, value);
  request.send(JSON.stringify(body));
  return request.status === 200 ? JSON.parse(request.responseText) : { error: request.responseText };
}

let leaving = false;
addEventListener('beforeunload', () => (leaving = true));

async function callLater(body: Request): Promise<unknown> {
  try {
    const response = await fetch('/call', { method: 'POST', headers: headers(), body: JSON.stringify(body) });
    return valueOf(await response.json());
  } catch (error) {
    // A closed app hears nothing more.
    if (leaving) return new Promise(() => {});
    throw error;
  }
}

export const manifest: Manifest = JSON.parse(fetchText('/manifest.json'));
launch = valueOf(call({ service: 'launch' })) as number;

/** Counts `work` among what `idle` waits for. */
export function awaited<T>(work: Promise<T>): Promise<T> {
  const settled: Promise<unknown> = work
    .then(
      () => {},
      () => {},
    )
    .then(() => pending.delete(settled));
  pending.add(settled);
  return work;
}

/** Resolves once the library and the system have nothing under way, and nothing follows at once from what they did. */
export async function idle(): Promise<void> {
  do {
    await Promise.all(pending);
    await new Promise((resolve) => setTimeout(resolve));
  } while (pending.size > 0);
}

let rejections = 0;

/** Has the next `count` calls of the library's `work` fail, as they do when the system can start no work. */
export function rejectWork(count: number): void {
  rejections = count;
}

export function callLibrary(process: ProcessName, name: string, args: unknown[]): unknown {
  if (name === 'work' && rejections > 0) {
    rejections--;
    return Promise.reject(new Error('The work could not be queued'));
  }
  const reply = call({ service: 'library', process, name, args });
  return reply.promise === undefined
    ? valueOf(reply)
    : awaited(callLater({ service: 'promise', process, promise: reply.promise }));
}

export function callFiles<T>(name: string, ...args: string[]): T {
  return valueOf(call({ service: 'files', name, args })) as T;
}
