import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { crossing, paintAt, tapPoints } from '../support/gomoku.ts';
import { PREVIEWER, audit, launch } from '../support/index.ts';

test('two players play to a five, look at the board, and play again', async (t) => {
  const app = await launch(t, { scale: 2 });
  const stoneAt = (point: string): Promise<string> => paintAt(app, crossing(point, 0.22, 0.22));
  await app.tap('tab-1');
  assert.match(await app.text('status'), /^Black to move/);

  // The centre is aimed at already; elsewhere one tap aims, and the next places.
  await tapPoints(app, 'h8 h9');
  assert.equal(await app.text('status'), 'White to move · tap h9 to confirm');
  await app.tap('board', { at: crossing('h9', 0.4, -0.4) });
  assert.deepEqual([await stoneAt('h8'), await stoneAt('h9'), await stoneAt('c3')], ['black', 'white', 'orange']);
  assert.equal(await paintAt(app, crossing('h9')), 'red', 'the last stone is marked');

  await tapPoints(app, 'h8');
  await app.tap('board', { at: [0.5, 0.01] });
  const toasts = (await app.effects()).filter((effect) => effect.startsWith('toast'));
  assert.deepEqual(toasts, ['toast h8 is taken', 'toast That is off the board']);

  // A wide window keeps the game, and takes a stone at one tap.
  await app.resize([720, 780]);
  await tapPoints(app, 'i8 i9 j8 j9 k8 a1');
  await app.tap('gomoku-undo');
  assert.deepEqual([await stoneAt('h8'), await stoneAt('a1')], ['black', 'orange']);
  assert.equal(await paintAt(app, crossing('o14', 0, 0.5)), 'grid', 'the grid is closed');
  assert.equal(await paintAt(app, crossing('o14', 0.3)), 'orange', 'no line runs past it');
  await tapPoints(app, 'k9 l8');
  await app.resize([360, 780]);
  assert.equal(await app.text('sheet-title'), 'Black wins');
  assert.equal(await paintAt(app, crossing('i8', 0.5)), 'red', 'the winning line is drawn');
  assert.equal(await app.label('board'), 'Gomoku board, last move l8');
  assert.deepEqual(await audit(app), []);
  await app.screenshot('gomoku-won');

  await app.tap('gomoku-again');
  assert.match(await app.text('status'), /^Black to move/);
  assert.equal(await stoneAt('i8'), 'orange');
  await app.press('ArrowLeft');
  await app.press('Enter');
  assert.equal(await stoneAt('g8'), 'black');
});

test('a lost game is reviewed, and tried again from its losing move', async (t) => {
  const app = await launch(t, { size: [720, 780] });
  await app.tap('tab-1');
  for (const id of ['computer', 'level-5', 'start']) await app.tap(`gomoku-${id}`);
  for (const point of ['a1', 'o15', 'a15', 'o1', 'a8', 'o8', 'h1', 'h15', 'd1', 'd15', 'l1', 'l15']) {
    await tapPoints(app, point);
    await app.waitFor('status', /Your move|computer wins/);
    if (await app.has('sheet')) break;
  }
  assert.equal(await app.text('sheet-title'), 'The computer wins');

  await app.tap('gomoku-see-review');
  await app.waitFor('gomoku-losing-move');
  await app.tap('gomoku-next');
  await app.tap('gomoku-losing-move');
  const [, move] = /^(\d+)\. Black \w+ was the losing move/.exec(await app.text('status')) ?? assert.fail('no verdict');
  assert.deepEqual(await audit(app), []);
  await app.screenshot('gomoku-review');

  await app.tap('gomoku-retry');
  assert.ok((await app.effects()).includes(`toast You play Black, from move ${move}`));
  assert.equal(await app.text('status'), 'Your move (Black)');
  await tapPoints(app, 'c12');
  await app.waitFor('status', 'Your move');
  assert.equal(await paintAt(app, crossing('c12')), 'black');
});

test('after a Tab, Enter presses the focused button and not the default one', async (t) => {
  const app = await launch(t);
  for (const id of ['tab-1', 'gomoku-computer']) await app.tap(id);
  for (let tabs = 0; (await app.page.evaluate(() => document.activeElement?.id)) !== 'gomoku-level-3'; tabs++) {
    assert.ok(tabs < 30, 'the focus never reaches level 3');
    await app.press('Tab');
  }
  await app.press('Enter');
  await app.tap('gomoku-start');
  assert.match(await app.text('subtitle'), /level 3/);
});

test('a record is pasted, picked, copied and saved', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t);
  for (const id of ['tab-1', 'gomoku-library', 'gomoku-import']) await app.tap(id);
  await app.type('gomoku-read-text', 'h8 i9 h8');
  await app.tap('gomoku-read');
  await app.waitFor('sheet', 'Move 3: h8 is taken');

  await app.pickFile('gomoku-pick', { name: 'game.txt', buffer: Buffer.from('(;GM[4]SZ[15]PB[<b>Ann];B[hh];W[ig])') });
  await app.waitFor('gomoku-game-0', '<b>Ann vs White');
  for (const id of ['game-0', 'export', 'copy', 'export', 'as-sgf']) await app.tap(`gomoku-${id}`);
  assert.equal(await app.clipboard(), 'h8 i9\n');
  assert.equal((await app.savedFile('gomoku-save')).name, 'b-Ann-vs-White.sgf');
  for (const id of ['export', 'as-lib']) await app.tap(`gomoku-${id}`);
  const library = readFileSync((await app.savedFile('gomoku-save')).path);
  assert.deepEqual([...library.subarray(0, 2), ...library.subarray(22)], [0xff, 0x52, 0x78, 0, 0x69, 0x40]);
});

test('a board that is chosen shows at once, and is kept', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t);
  const isKaya = async () => (await paintAt(app, crossing('m3', 0.3, 0.3))) === 'orange';
  for (const id of ['tab-1', 'gomoku-options']) await app.tap(id);
  assert.ok(await isKaya());
  assert.deepEqual(await audit(app), []);
  for (const id of ['look-paper', 'look-glass']) await app.tap(id);
  assert.equal(await isKaya(), false);
  await app.restart();
  assert.equal(await isKaya(), false);
  await app.tap('gomoku-options');
  assert.equal(await app.find('look-glass').getAttribute('aria-selected'), 'true');
});
