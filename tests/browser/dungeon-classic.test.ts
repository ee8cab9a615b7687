import assert from 'node:assert/strict';
import { test } from 'node:test';
import { golden, heroCell, middle, startRun } from '../support/dungeon.ts';
import { type App, audit, type Direction, launch, PREVIEWER } from '../support/index.ts';

const STEPS: Record<string, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const OPPOSITES: Record<string, string> = { up: 'Down', down: 'Up', left: 'Right', right: 'Left' };

/** Taps the pad without looking, as a thumb would: its keys never move. */
async function tapOut(app: App, ways: string[]): Promise<void> {
  const keys = new Map<string, [number, number]>();
  for (const way of Object.keys(STEPS)) {
    const key = (await app.find(`dungeon-${way}`).boundingBox()) ?? assert.fail(`no key for ${way}`);
    keys.set(way, [key.x + key.width / 2, key.y + key.height / 2]);
  }
  for (const way of ways) await app.page.mouse.click(...(keys.get(way) ?? assert.fail(way)));
  await app.waitFor('card');
}

test('one Classic run is won and another lost, on the direction pad', async (t) => {
  const app = await launch(t);
  const [won, lost] = [golden('classic-won'), golden('classic-lost')];
  await startRun(app, won);
  assert.equal(await app.text('subtitle'), `Classic · Seed ${won.seed}`);
  const header = await app.text('header');
  assert.deepEqual(header.split(/\s+/), ['30/30', '5', '2', 'Level', '1', '0', 'XP', '0/10']);
  assert.match(await app.text('legend'), /@\s+You\s+▼\s+Stairs/);
  const frame = await app.find('board').boundingBox();

  await tapOut(app, won.actions);
  assert.match(await app.text('card'), /Victory![^]*Floor\s+10\s+Kills\s+\d+\s+Level\s+\d+\s+Start again/);
  assert.deepEqual(await audit(app), []);
  await app.screenshot('dungeon-classic-won');
  await app.tap('close');
  assert.equal(await app.text('title'), 'Floor 10');
  assert.notEqual(await app.text('header'), header);
  assert.deepEqual(await app.find('board').boundingBox(), frame);

  await startRun(app, lost);
  await tapOut(app, lost.actions);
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
