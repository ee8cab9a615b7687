// Adventure on the screen.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { heroCell, middle, passTurn } from '../support/dungeon.ts';
import { audit, launch, PREVIEWER } from '../support/index.ts';

const SIDE = 8;

test('a first launch teaches by touch, shows a skill before using it, and ends in a run', async (t) => {
  const app = await launch(t);
  assert.equal(await app.text('subtitle'), 'Lesson 1 of 5');
  assert.deepEqual(await audit(app), []);
  const rooms = [
    ['up', 'up'],
    ['right', 'left'],
    ['down', 'up'],
  ] as const;
  for (const ways of rooms) {
    for (const way of ways) await app.swipe('board', way);
    await app.tap('adventure-next');
  }
  await app.tap('skill-shove');
  assert.match(await app.text('controls'), /Ogre dies/);
  assert.deepEqual(await audit(app), []);
  for (const id of ['adventure-confirm', 'adventure-next']) await app.tap(id);
  const [x, y] = await heroCell(app);
  await app.tap('board', { at: middle([x, y - 1], SIDE) });
  await app.tap('adventure-next');
  assert.match(await app.text('title'), /^Floor 1/);
});

test('a death asks first, is handed back as a puzzle, and is in the book after a restart', async (t) => {
  const app = await launch(t);
  await app.tap('adventure-skip');
  while (!(await app.has('dungeon-go-ahead'))) await app.press('Space', { settle: false });
  assert.match(await app.text('sheet'), /This move will kill you/);
  await app.tap('dungeon-think-again');
  await passTurn(app);
  await app.waitFor('sheet', /You died[^]*You could have lived/);
  assert.deepEqual(await audit(app), []);
  await app.tap('adventure-find-it');
  await app.waitFor('preview-window', /Find it/);
  assert.deepEqual(await audit(app), []);
  if (PREVIEWER) return;
  await app.restart();
  for (const id of ['dungeon-change', 'adventure-book']) await app.tap(id);
  assert.equal(await app.text('subtitle'), '0 of 1 solved');
});
