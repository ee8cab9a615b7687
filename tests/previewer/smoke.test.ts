// The app as DevEco Studio's Previewer runs it: on the mock, with no Ability, no files and few kits.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { tapPoints } from '../support/gomoku.ts';
import { audit, launch } from '../support/index.ts';

test('both games play by touch and by key, and the other tabs show', async (t) => {
  const app = await launch(t, { previewer: true, size: [720, 780] });
  for (const way of ['up', 'up'] as const) await app.swipe('board', way);
  await app.tap('adventure-next');
  assert.equal(await app.text('subtitle'), 'Lesson 2 of 5');

  await app.tap('tab-1');
  await app.press('n');
  for (const id of ['with-computer', 'level-1', 'start']) await app.tap(`gomoku-${id}`);
  await tapPoints(app, 'h8');
  await app.waitFor('status', /Your move/);
  assert.match(await app.label('board'), /last move (?!h8)/, 'the computer has answered');

  for (const tab of ['tab-2', 'tab-3']) {
    await app.tap(tab);
    assert.deepEqual(await audit(app), []);
  }
});
