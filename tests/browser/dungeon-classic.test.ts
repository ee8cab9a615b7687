import assert from 'node:assert/strict';
import { test } from 'node:test';
import { golden, heroCell, middle, startRun } from '../support/dungeon.ts';
import { audit, type Direction, launch, PREVIEWER } from '../support/index.ts';

const STEPS: Record<string, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const OPPOSITES: Record<string, string> = { up: 'Down', down: 'Up', left: 'Right', right: 'Left' };

test('one Classic run is won and another lost, on the direction pad', async (t) => {
  const app = await launch(t);
  const [won, lost] = [golden('classic-won'), golden('classic-lost')];
  await startRun(app, won);
  assert.equal(await app.text('subtitle'), `Classic · Seed ${won.seed}`);
  assert.deepEqual((await app.text('header')).split(/\s+/), ['30/30', '5', '2', 'Level', '1', '0', 'XP', '0/10']);
  assert.match(await app.text('legend'), /@\s+You\s+▼\s+Stairs/);
  const frame = await app.find('board').boundingBox();

  for (const way of won.actions) await app.tap(`dungeon-${way}`);
  assert.match(await app.text('card'), /Victory![^]*Floor\s+10\s+Kills\s+\d+\s+Level\s+\d+\s+Start again/);
  assert.deepEqual(await audit(app), []);
  await app.screenshot('dungeon-classic-won');
  await app.tap('close');
  assert.equal(await app.text('title'), 'Floor 10');
  assert.doesNotMatch(await app.text('header'), /^30\/30/);
  assert.deepEqual(await app.find('board').boundingBox(), frame);

  await startRun(app, lost);
  for (const way of lost.actions) await app.tap(`dungeon-${way}`);
  const death = new RegExp(`You died\\s+Slain by the .+ on floor ${lost.floor}\\.`);
  assert.match(await app.text('card'), death);
  await app.screenshot('dungeon-classic-lost');
  if (!PREVIEWER) await app.restart();
  assert.match(await app.text('card'), death);
  await app.tap('close');
  assert.match(await app.text('header'), /^0\//);
  assert.equal(await app.find('dungeon-up').getAttribute('aria-disabled'), 'true');
  const lines = (await app.text('log')).split('\n');
  assert.match(lines[1], /strikes back for \d+/);
  assert.ok(new Set(lines).size < lines.length, 'equal lines all show');

  await app.tap('dungeon-again');
  assert.equal(await app.text('log'), 'You arrive on floor 1.');
});

test('swipes, arrow keys and taps on the board each move the hero', async (t) => {
  const app = await launch(t);
  const run = golden('classic-won');
  await startRun(app, run);
  const [way] = run.actions;
  const start = await heroCell(app);
  const next: [number, number] = [start[0] + STEPS[way][0], start[1] + STEPS[way][1]];
  await app.swipe('board', way as Direction);
  assert.deepEqual(await heroCell(app), next);
  await app.press(`Arrow${OPPOSITES[way]}`);
  assert.deepEqual(await heroCell(app), start);
  await app.tap('board', { at: middle(next, 9) });
  assert.deepEqual(await heroCell(app), next);
});
