// What the art and the sound weigh, once `npm run generate` has made them.
import assert from 'node:assert/strict';
import { statSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { filesUnder } from '../../harmony-app/tools/project/project.ts';

const APP = path.resolve(import.meta.dirname, '../../harmony-app');
const FOLDERS = [
  'AppScope/resources/base/media',
  'entry/src/main/resources/base/media',
  'entry/src/main/resources/rawfile',
  'entry/src/main/ets/generated',
];
/** The same folders of release 0.1.0, in bytes. */
const RELEASED = 512_488;

test('art and sound add at most 8 MB to those of release 0.1.0', (t) => {
  const files = FOLDERS.flatMap((folder) => filesUnder(path.join(APP, folder)));
  const added = files.reduce((total, file) => total + statSync(file).size, 0) - RELEASED;
  t.diagnostic(`${added} bytes added`);
  assert.ok(added > 0 && added <= 8_000_000);
});
