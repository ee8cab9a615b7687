// MONKEY_STEPS and MONKEY_SEED make a longer or another run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { launch, PREVIEWER } from '../support/index.ts';
import { type Memory, Monkey } from '../support/monkey.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 240);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const SAMPLES = 6;
/** What a visit to a new page may add: its components, or the engine's table. */
const SLACK: Memory = { heapMb: 8, domNodes: 3000, libraryMb: 96 };

test(`a monkey's ${STEPS} steps bring no exception, stuck screen, lost game or leak`, async (t) => {
  assert.ok(
    Number.isInteger(STEPS) && STEPS > 0 && Number.isInteger(SEED),
    'MONKEY_STEPS and MONKEY_SEED are whole numbers',
  );
  const app = await launch(t, { entropy: SEED, language: ['zh-TW', 'en-US', 'zh-CN'][SEED % 3] });
  const monkey = new Monkey(app, SEED);
  for (const key of ['s', 'Space', 'Space']) await app.press(key);
  await monkey.restart();
  await monkey.run(STEPS / 2, { restarts: true });

  // A restart would hide a leak, so the second half has none.
  const samples: Memory[] = [];
  while (samples.length < SAMPLES) {
    await monkey.run(STEPS / 2 / SAMPLES, { restarts: false });
    samples.push(await monkey.memory());
  }
  await monkey.restart();

  t.diagnostic(`${JSON.stringify(monkey.counts)}; ${monkey.used.size} different controls`);
  for (const kind of Object.keys(SLACK) as (keyof Memory)[]) {
    const values = samples.map((sample) => sample[kind]);
    t.diagnostic(`${kind}: ${values.join(' ')}`);
    assert.ok(values.at(-1)! <= Math.max(...values.slice(0, 2)) + SLACK[kind], `${kind} keeps growing`);
  }
  assert.ok(PREVIEWER || monkey.counts['game compared'] > 0, 'No restart found a game on screen');
});
