// The child process that holds the native library. Its one argument is the library's path.
import type { Reply } from './protocol.ts';

export type Call = { name: string; args: unknown[] } | { promise: number };

/** How long work that is under way, such as a save, may go on once the app has been closed. */
const GRACE_MS = 1000;

const library = { exports: {} as Record<string, (...args: unknown[]) => unknown> };
process.dlopen(library, process.argv[1]);
const promises = new Map<number, Promise<Reply>>();

function failure(error: unknown): Reply {
  return { error: error instanceof Error ? error.message : String(error) };
}

async function answer(id: number, call: Call): Promise<Reply> {
  if ('promise' in call) {
    const reply = await promises.get(call.promise);
    promises.delete(call.promise);
    return reply ?? { error: 'No such promise' };
  }
  if (!Object.hasOwn(library.exports, call.name)) return { error: `The library has no export "${call.name}"` };
  const value = library.exports[call.name](...call.args);
  if (!(value instanceof Promise)) return { value };
  promises.set(
    id,
    value.then((result: unknown) => ({ value: result }), failure),
  );
  return { promise: id };
}

process.on('message', async ({ id, call }: { id: number; call: Call }) => {
  const reply = await answer(id, call).catch(failure);
  if (process.connected) process.send!({ id, reply }, () => {});
});

// `process.exit` would wait for a search on the thread pool to finish.
process.on('disconnect', () => setTimeout(() => process.kill(process.pid, 'SIGKILL'), GRACE_MS).unref());
