// Opening the app from outside: by a shortcut on its icon, or with a record file.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, PREVIEWER } from '../support/index.ts';

const skip = PREVIEWER;

test('each shortcut leads to its place, with the app closed or running', { skip }, async (t) => {
  const app = await launch(t, { home: true, size: [720, 780] });
  assert.equal(await app.page.locator('[id^=shortcut-]').count(), 4);
  await app.tap('shortcut-twoPlayers');
  assert.equal(await app.text('title'), 'Gomoku');
  if (await app.has('gomoku-start')) await app.tap('gomoku-start');
  assert.match(await app.text('subtitle'), /^Two players/);
  await app.tap('board');

  await app.tap('tab-3');
  await app.goHome();
  await app.tap('shortcut-continue');
  assert.equal(await app.label('board'), 'Gomoku board, last move h8');

  await app.goHome();
  await app.tap('shortcut-dailyPuzzle');
  assert.match(await app.text('subtitle'), /^Daily|^Today/);
  assert.ok(await app.has('board'));

  await app.restart({ home: true });
  await app.tap('shortcut-dailyRun', { settle: false });
  await app.waitFor('preview-window', /2026-03-14|today's dungeon/i);
  assert.equal(await app.find('tab-0').getAttribute('aria-selected'), 'true');
});

test('a record that the system opens is imported, however much larger than an event it is', { skip }, async (t) => {
  const app = await launch(t, { home: true });
  const open = (name: string, content: string | Buffer) =>
    app.pickFile('open-file', { name, buffer: Buffer.from(content) });
  await open('notes.txt', 'h8');
  assert.deepEqual(await app.effects(), ['no app opens this file']);

  await open('cold.sgf', '(;GM[4]SZ[15]PB[Cold];B[hh];W[ig])');
  await app.waitFor('preview-window', 'Cold vs White');

  await app.tap('tab-0');
  await app.goHome();
  await open('warm.psq', 'Piskvorky 15x15, 11:11, 0\n8,8,0\n9,9,0\n7,7,0\n');
  await app.waitFor('gomoku-game-1');

  await app.goHome();
  await open('large.sgf', `(;PB[Large];B[hh])${' '.repeat(9 << 20)}`);
  await app.waitFor('preview-window', 'Large vs White');
});
