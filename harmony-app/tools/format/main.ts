// Formats the app's .ets files, or with `--check` lists those that need it.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { filesUnder, Project } from '../project/project.ts';
import { format } from './format.ts';

const sources = filesUnder(path.join(new Project().entry, 'src'));
for (const file of sources.filter((it) => it.endsWith('.ets') && !it.split(path.sep).includes('generated'))) {
  const text = readFileSync(file, 'utf8');
  const formatted = format(text);
  if (formatted === text) continue;
  if (process.argv.includes('--check')) {
    console.error(`${path.relative('', file)} is not formatted: run npm run format`);
    process.exitCode = 1;
  } else {
    writeFileSync(file, formatted);
  }
}
