// Runs the native library in a process of its own, so that reloading the page is a true restart of the app.
import { type ChildProcess, spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { transformSync } from 'esbuild';
import type { Call } from './library-process.ts';
import type { Reply } from './protocol.ts';

const SCRIPT = transformSync(readFileSync(path.join(import.meta.dirname, 'library-process.ts'), 'utf8'), {
  loader: 'ts',
  format: 'cjs',
}).code;
const ENDED: Reply = { error: "The library's process has ended" };

export class Library {
  private readonly child: ChildProcess;
  private readonly ended: Promise<void>;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private calls = 0;

  constructor(file: string) {
    this.child = spawn(process.execPath, ['-e', SCRIPT, path.resolve(file)], {
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    });
    this.child.on('message', ({ id, reply }: { id: number; reply: Reply }) => {
      this.waiting.get(id)?.(reply);
      this.waiting.delete(id);
    });
    this.ended = new Promise<void>((resolve) => this.child.on('exit', resolve).on('error', resolve)).then(() =>
      this.waiting.forEach((resolve) => resolve(ENDED)),
    );
  }

  call(call: Call): Promise<Reply> {
    if (!this.child.connected) return Promise.resolve(ENDED);
    return new Promise((resolve) => {
      this.waiting.set(++this.calls, resolve);
      this.child.send({ id: this.calls, call });
    });
  }

  close(): Promise<void> {
    if (this.child.connected) this.child.disconnect();
    return this.ended;
  }
}
