// The app's sandbox: what `fileIo` and Preferences may do, inside the data folder alone.
import fs from 'node:fs';
import path from 'node:path';

/** `file`, with links followed as far as it exists. */
function resolved(file: string): string {
  const exists = fs.lstatSync(file, { throwIfNoEntry: false });
  return exists ? fs.realpathSync(file) : path.join(resolved(path.dirname(file)), path.basename(file));
}

export function fileOperation(folder: string, name: string, [file, other]: string[]): unknown {
  const inside = (candidate: string): string => {
    const real = resolved(path.resolve(folder, candidate));
    if (!(real + path.sep).startsWith(resolved(folder) + path.sep)) {
      throw new Error(`${candidate} is outside the app's folder`);
    }
    return real;
  };
  const target = inside(file);
  switch (name) {
    case 'exists':
      return fs.existsSync(target);
    case 'read':
      return fs.readFileSync(target, 'base64');
    case 'write':
      return fs.writeFileSync(target, other, 'base64');
    case 'rename':
      return fs.renameSync(target, inside(other));
    case 'remove':
      return fs.unlinkSync(target);
    case 'makeFolder':
      return void fs.mkdirSync(target, { recursive: true });
    case 'list':
      return fs.readdirSync(target);
    default:
      throw new Error(`No file operation "${name}"`);
  }
}
