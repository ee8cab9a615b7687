// `fileIo`, over the app's folder and the documents that the picker has granted, and the picker itself.
import { awaited, callFiles } from '../host.ts';
import { asynchronous, businessError, only, strict, withAsync } from '../strict.ts';

const OpenMode = { READ_ONLY: 0, WRITE_ONLY: 1, READ_WRITE: 2, CREATE: 0o100, TRUNC: 0o1000 };

interface OpenFile {
  path: string;
  bytes: Uint8Array;
  position: number;
  mode: number;
}
type Handle = number | { fd: number };

const documents = new Map<string, Uint8Array>();
const openFiles = new Map<number, OpenFile>();
let lastDescriptor = 2;

export function toBase64(bytes: Uint8Array): string {
  const chunks: string[] = [];
  for (let at = 0; at < bytes.length; at += 8192) chunks.push(String.fromCharCode(...bytes.subarray(at, at + 8192)));
  return btoa(chunks.join(''));
}

export function fromBase64(text: string): Uint8Array {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

function exists(path: string): boolean {
  return path.startsWith('file:') ? documents.has(path) : callFiles('exists', path);
}

function load(path: string): Uint8Array {
  if (!exists(path)) throw businessError(13900002, 'No such file or directory');
  return documents.get(path) ?? fromBase64(callFiles('read', path));
}

/** Only `open` takes a picker's URI. */
function sandboxed(path: string): string {
  if (path.startsWith('file:')) throw businessError(13900002, 'No such file or directory');
  return path;
}

function descriptor(handle: Handle): number {
  return typeof handle === 'number' ? handle : handle.fd;
}

function opened(handle: Handle): OpenFile {
  const file = openFiles.get(descriptor(handle));
  if (!file) throw businessError(13900008, 'Bad file descriptor');
  return file;
}

function nameOf(path: string): string {
  return decodeURIComponent(path.split('/').at(-1)!);
}

function download({ path, bytes }: OpenFile): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart]));
  Object.assign(document.createElement('a'), { href, download: nameOf(path) }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const fileIo = withAsync({
  OpenMode: strict('OpenMode', OpenMode),
  accessSync: (path: string) => exists(sandboxed(path)),
  readTextSync: (path: string) => new TextDecoder().decode(load(sandboxed(path))),
  mkdirSync: (path: string) => callFiles('makeFolder', path),
  listFileSync: (path: string) => callFiles('list', path),
  unlinkSync: (path: string) => callFiles('remove', path),
  renameSync: (from: string, to: string) => callFiles('rename', from, to),
  copyFileSync(from: string | number, to: string | number): void {
    const bytes = typeof from === 'string' ? load(sandboxed(from)) : opened(from).bytes;
    if (typeof to === 'string') callFiles('write', sandboxed(to), toBase64(bytes));
    else Object.assign(opened(to), { bytes, position: bytes.length });
  },
  fsyncSync: (handle: Handle) => void opened(handle),
  statSync: (file: string | number) =>
    strict('Stat', { size: (typeof file === 'string' ? load(sandboxed(file)) : opened(file).bytes).length }),
  openSync(path: string, mode: number = OpenMode.READ_ONLY): object {
    const existing = mode & OpenMode.CREATE && !exists(path) ? new Uint8Array() : load(path);
    openFiles.set(++lastDescriptor, {
      path,
      mode,
      position: 0,
      bytes: mode & OpenMode.TRUNC ? new Uint8Array() : existing,
    });
    return strict('File', { fd: lastDescriptor, name: nameOf(path) });
  },
  readSync(handle: Handle, buffer: ArrayBuffer, options?: object): number {
    only('read', options);
    const file = opened(handle);
    const part = file.bytes.subarray(file.position, file.position + buffer.byteLength);
    new Uint8Array(buffer).set(part);
    file.position += part.length;
    return part.length;
  },
  writeSync(handle: Handle, data: string | ArrayBuffer, options?: object): number {
    only('write', options);
    const file = opened(handle);
    if (file.mode % 4 === OpenMode.READ_ONLY) throw businessError(13900008, 'Bad file descriptor');
    const part = typeof data === 'string' ? new TextEncoder().encode(data) : new Uint8Array(data);
    const bytes = new Uint8Array(Math.max(file.bytes.length, file.position + part.length));
    bytes.set(file.bytes);
    bytes.set(part, file.position);
    Object.assign(file, { bytes, position: file.position + part.length });
    return part.length;
  },
  closeSync(handle: Handle): void {
    const file = opened(handle);
    openFiles.delete(descriptor(handle));
    if (file.mode % 4 === OpenMode.READ_ONLY) return;
    if (documents.has(file.path)) download(file);
    else callFiles('write', file.path, toBase64(file.bytes));
  },
});

function grant(name: string, bytes: Uint8Array): string {
  const uri = `file://docs/storage/Users/currentUser/${encodeURIComponent(name)}`;
  documents.set(uri, bytes);
  return uri;
}

/** Lets the player choose a file, and gives the URI by which the app may open it. */
export async function select(): Promise<string[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  await new Promise((resolve) => {
    input.addEventListener('change', resolve);
    input.addEventListener('cancel', resolve);
    input.click();
  });
  return awaited(
    Promise.all([...input.files!].map(async (file) => grant(file.name, new Uint8Array(await file.arrayBuffer())))),
  );
}

export const picker = {
  DocumentSelectOptions: Object,
  DocumentSaveOptions: Object,
  DocumentViewPicker: class {
    readonly select = asynchronous(select);
    readonly save = asynchronous((options?: { newFileNames?: string[] }) => [
      grant(options?.newFileNames?.[0] ?? 'document', new Uint8Array()),
    ]);
  },
};
