// MONKEY_STEPS and MONKEY_SEED make a longer or another run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, PREVIEWER } from '../support/index.ts';
import { Monkey } from '../support/monkey.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 120);
const SEED = Number(process.env.MONKEY_SEED ?? 1);

test(`a monkey's ${STEPS} steps bring no exception, stuck screen or lost game`, async (t) => {
  assert.ok(
    Number.isInteger(STEPS) && STEPS > 0 && Number.isInteger(SEED),
    'MONKEY_STEPS and MONKEY_SEED are whole numbers',
  );
  const app = await launch(t, { entropy: SEED, language: ['zh-TW', 'en-US', 'zh-CN'][SEED % 3] });
  const monkey = new Monkey(app, SEED);
  for (const key of ['s', 'Space', 'Space']) await app.press(key);
  await monkey.restart();
  await monkey.run(STEPS);
  await monkey.restart();

  t.diagnostic(`${JSON.stringify(monkey.counts)}; ${monkey.used.size} different controls`);
  assert.ok(PREVIEWER || monkey.counts['game compared'] > 0, 'No restart found a game on screen');
});
