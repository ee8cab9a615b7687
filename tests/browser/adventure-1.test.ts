import assert from 'node:assert/strict';
import { test } from 'node:test';
import { golden, heroCell, middle, perform, performOffScreen, startRun } from '../support/dungeon.ts';
import { audit, launch, PREVIEWER } from '../support/index.ts';

/** How many actions before the shop, and before the end, are taken by touch and key. */
const ON_SCREEN = 12;

test('under the first rules a hold explains and Explore walks', async (t) => {
  const app = await launch(t);
  await startRun(app, golden('adventure-lost'));
  assert.deepEqual(await audit(app), []);
  const start = await app.label('board');
  await app.hold('board', { at: middle(await heroCell(app), 11) });
  assert.match(await app.text('sheet'), /Your hero[^]*Skills/);
  assert.ok(await app.back());
  assert.equal(await app.label('board'), start);
  await app.tap('dungeon-explore');
  assert.notEqual(await app.label('board'), start);
});

test('an Adventure goes through a shop to the boss, and beats him', { skip: PREVIEWER }, async (t) => {
  const app = await launch(t);
  const run = golden('adventure-won');
  await startRun(app, run);
  const frame = await app.find('board').boundingBox();
  const purchase = run.actions.findIndex((action) => action.startsWith('buy'));
  await performOffScreen(app, run.actions.slice(0, purchase - ON_SCREEN));
  for (const action of run.actions.slice(purchase - ON_SCREEN, purchase)) await perform(app, action);

  await app.settle();
  const shop = await app.text('sheet');
  assert.match(shop, /The shop[^]*Kills to spend/);
  assert.deepEqual(await audit(app), []);
  await app.restart();
  assert.equal(await app.text('sheet'), shop);
  await perform(app, run.actions[purchase]);
  assert.match(await app.text('sheet'), /Sold/);
  await app.screenshot('dungeon-shop');

  await performOffScreen(app, run.actions.slice(purchase + 1, -ON_SCREEN));
  for (const action of run.actions.slice(-ON_SCREEN, -1)) await perform(app, action);
  assert.equal(await app.text('title'), 'Floor 10 · Forge');
  assert.deepEqual(await app.find('board').boundingBox(), frame);
  await app.screenshot('dungeon-boss');
  await app.tap('dungeon-look');
  assert.match(await app.text('sheet'), /Demon King[^]*Your blow deals \d+/);
  await app.tap('close');
  await perform(app, run.actions.at(-1) ?? '');
  assert.match(await app.text('card'), new RegExp(`Victory![^]*Score\\s+${run.score}`));
  await app.tap('dungeon-copy');
  assert.equal(await app.clipboard(), run.code);
});

test('a pasted replay is checked and stepped through', async (t) => {
  const app = await launch(t);
  const run = golden('adventure-lost');
  await app.tap('dungeon-menu');
  await app.tap('dungeon-paste');
  await app.type('dungeon-paste-open-text', run.code.slice(0, -8));
  await app.tap('dungeon-paste-open');
  assert.match(await app.text('body'), /damaged or incomplete/);
  await app.type('dungeon-paste-open-text', run.code);
  await app.tap('dungeon-paste-open');
  assert.equal(await app.text('subtitle'), `Replay · Checked score ${run.score}`);
  await app.tap('dungeon-step-on');
  assert.match(await app.text('status'), new RegExp(`^Move 1 of ${run.actions.length}\\.`));
  await app.tap('dungeon-floor-on');
  assert.match(await app.text('title'), /^Floor 2/);
});
