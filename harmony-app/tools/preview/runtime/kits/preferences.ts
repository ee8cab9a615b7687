// Preferences: a value that was put but not flushed is gone at the next launch.
import { callFiles } from '../host.ts';
import { businessError, strict, withAsync } from '../strict.ts';
import { fromBase64, toBase64 } from './files.ts';

function open(name: string): object {
  const file = `preferences-${encodeURIComponent(name)}.json`;
  const saved = callFiles('exists', file) ? new TextDecoder().decode(fromBase64(callFiles('read', file))) : '[]';
  const values = new Map<string, unknown>(JSON.parse(saved));
  return strict(
    'Preferences',
    withAsync({
      getSync: (key: string, fallback: unknown) => values.get(key) ?? fallback,
      getAllSync: () => Object.fromEntries(values),
      hasSync: (key: string) => values.has(key),
      putSync: (key: string, value: unknown) => void values.set(key, value),
      deleteSync: (key: string) => void values.delete(key),
      flushSync: () => callFiles('write', file, toBase64(new TextEncoder().encode(JSON.stringify([...values])))),
    }),
  );
}

/** Each process has a cache of its own, and sees nothing of what another writes. */
export function preferences(): object {
  const cache = new Map<string, object>();
  const nameOf = (options: string | { name: string }): string => (typeof options === 'string' ? options : options.name);
  return withAsync({
    getPreferencesSync(context: object | undefined, options: string | { name: string }): object {
      if (!context) throw businessError(401, 'Preferences need a context');
      const name = nameOf(options);
      if (!cache.has(name)) cache.set(name, open(name));
      return cache.get(name)!;
    },
    removePreferencesFromCacheSync: (_: object, options: string | { name: string }) =>
      void cache.delete(nameOf(options)),
  });
}
