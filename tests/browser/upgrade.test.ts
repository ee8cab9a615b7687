// What release 0.1.0 saved, on today's screens.
import assert from 'node:assert/strict';
import { cpSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { audit, launch, PREVIEWER, type Size } from '../support/index.ts';
import { temporaryFolder } from '../tools/fixture.ts';

const SIZES: Size[] = [
  [320, 568],
  [360, 780],
  [717, 800],
  [1280, 800],
];
const TITLES = { 'deep-adventure': /^Floor 9/, review: /^Review/ };

for (const [moment, title] of Object.entries(TITLES)) {
  test(`a saved ${moment} opens where it was, and fits every size`, { skip: PREVIEWER }, async (t) => {
    const data = temporaryFolder(t);
    const saves = new URL(`../../crates/app/fixtures/0.1.0-${moment}`, import.meta.url);
    cpSync(saves, path.join(data, 'saves'), { recursive: true });
    const app = await launch(t, { data });
    assert.match(await app.text('title'), title);
    for (const size of SIZES) {
      await app.resize(size);
      assert.deepEqual(await audit(app), [], size.join('×'));
    }
  });
}
