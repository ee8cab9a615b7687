// What has just appeared takes no tap for a moment. The clock is stopped here, and moves only with each touch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { quickly } from '../support/clock.ts';
import { golden, heroCell, startRun } from '../support/dungeon.ts';
import { crossing, tapPoints } from '../support/gomoku.ts';
import { type App, launch } from '../support/index.ts';

const DOUBLE_TAP_MS = 180;

/** Taps each in quick succession, so that it does not matter what lies under the first. */
function hurry(app: App, ...ids: string[]): Promise<void> {
  return quickly(app.page, DOUBLE_TAP_MS, async () => {
    for (const id of ids) await app.tap(id);
  });
}

test('a second tap does not land on what the first has brought up', async (t) => {
  const app = await launch(t, { size: [720, 780] });
  await app.tap('tab-1');

  await t.test('a dialog, or the scrim beside it', async () => {
    await hurry(app, 'gomoku-new', 'gomoku-start');
    assert.ok(await app.has('gomoku-start'));
    await app.back();
    await quickly(app.page, DOUBLE_TAP_MS, async () => {
      await app.tap('gomoku-new');
      await app.tap('scrim', { at: [0.5, 0.1] });
    });
    assert.ok(await app.has('gomoku-start'));
  });
  await app.back();

  await t.test('the tab bar, the board and the buttons under a dialog that has gone', async () => {
    for (const beneath of ['tab-2', 'board', 'gomoku-puzzles']) {
      await app.tap('gomoku-new');
      await hurry(app, 'gomoku-start', beneath);
      assert.equal(await app.text('title'), 'Gomoku', beneath);
      assert.match(await app.text('status'), /^Black to move/, beneath);
    }
  });
  await app.back();
  await app.tap('tab-1');

  await t.test('the options that a row has unfolded', async () => {
    await app.tap('gomoku-new');
    assert.equal(await app.has('match-tournament'), false);
    await hurry(app, 'unfold', 'match-tournament');
    assert.equal(await app.text('sheet-title'), 'New game');
  });
  await app.back();

  await t.test('a button that takes the place of another', async () => {
    for (const id of ['gomoku-new', 'unfold', 'gomoku-swap2', 'gomoku-start']) await app.tap(id);
    await tapPoints(app, 'h8 h9 j10');
    await app.find('gomoku-take-white').waitFor();
    await hurry(app, 'gomoku-take-white', 'gomoku-resign');
    assert.equal(await app.has('sheet'), false);
  });
  await app.back();

  await t.test('a new page', async () => {
    await app.tap('tab-3');
    await hurry(app, 'rules-gomoku', 'back');
    assert.equal(await app.text('title'), 'Gomoku rules');
  });
});

test('fast play on the board and the pad loses no tap, and a result outlasts the taps that overshoot', async (t) => {
  const app = await launch(t, { size: [720, 780] });
  const run = golden('classic-won');
  await startRun(app, run);
  const steps = run.actions.slice(0, 6);
  for (const way of steps) await app.tap(`dungeon-${way}`);
  const reached = await heroCell(app);
  await startRun(app, run);
  if (await app.has('dungeon-abandon-yes')) await app.tap('dungeon-abandon-yes');
  await quickly(app.page, 30, async () => {
    for (const way of steps) await app.tap(`dungeon-${way}`);
  });
  assert.deepEqual(await heroCell(app), reached);

  await app.tap('tab-1');
  await quickly(app.page, 30, () => tapPoints(app, 'a15 a14 b15 b14 c15 c14 d15 d14'));
  const last = await app.point('board', crossing('e15'));
  await quickly(app.page, DOUBLE_TAP_MS, async () => {
    for (let taps = 0; taps < 5; taps++) await app.page.mouse.click(...last);
  });
  assert.ok(await app.has('gomoku-again'), 'the result is still there');
  await app.tap('gomoku-again');
  assert.match(await app.text('status'), /^Black to move/);
});
