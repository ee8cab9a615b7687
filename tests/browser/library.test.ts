import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PREVIEWER, audit, launch } from '../support/index.ts';

const CLUB = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'].map((name) => `(;SZ[15]PB[${name}]RE[B+];B[hh];W[ig])`).join('');

test('imported games are found, deleted, and brought back from a backup', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t);
  for (const id of ['tab-1', 'gomoku-library', 'gomoku-import']) await app.tap(id);
  await app.pickFile('gomoku-pick', { name: 'club.sgf', buffer: Buffer.from(CLUB) });
  await app.waitFor('sheet', '6 games imported');
  for (const id of ['understood', 'tab-3']) await app.tap(id);
  const backup = await app.savedFile('backup-make');

  await app.tap('tab-1');
  await app.type('library-search-text', 'flo');
  for (const id of ['library-search', 'library-filters']) await app.tap(id);
  assert.deepEqual(await audit(app), []);
  for (const id of ['library-show', 'library-select', 'gomoku-game-5']) await app.tap(id);
  assert.deepEqual(await audit(app), []);
  for (const id of ['library-delete', 'gomoku-confirm-delete', 'library-clear']) await app.tap(id);
  assert.equal(await app.text('subtitle'), '5 games');

  await app.tap('tab-3');
  await app.pickFile('backup-pick', backup.path);
  await app.waitFor('backup-restore');
  for (const id of ['backup-restore', 'tab-1']) await app.tap(id);
  await app.waitFor('gomoku-game-5', 'Flo vs White');
});
