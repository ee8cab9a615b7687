// MONKEY_STEPS and MONKEY_SEED make a longer or another run.
import assert from 'node:assert/strict';
import { cpSync, rmSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { launch, PREVIEWER } from '../support/index.ts';
import { Monkey } from '../support/monkey.ts';
import { SCREENS } from '../support/screens.ts';

const STEPS = Number(process.env.MONKEY_STEPS ?? 120);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A run of so many steps must meet every screen. */
const LONG_RUN = 10_000;
/** After the first half, it plays on from each of these: saves with studies and reviews, and a run of the first rules. */
const FIXTURES = ['0.2.0', '0.1.0-deep-adventure'];

test(`a monkey's ${STEPS} steps bring no exception, stuck screen or lost game`, async (t) => {
  assert.ok(
    Number.isInteger(STEPS) && STEPS > 0 && Number.isInteger(SEED),
    'MONKEY_STEPS and MONKEY_SEED are whole numbers',
  );
  const app = await launch(t, { entropy: SEED, language: ['zh-TW', 'en-US', 'zh-CN'][SEED % 3] });
  const monkey = await Monkey.attach(app, SEED);
  for (const key of ['s', 'Space', 'Space']) await app.press(key);
  await monkey.restart();
  await monkey.run(STEPS / 2);
  await monkey.restart();
  for (const fixture of FIXTURES) {
    const saves = path.join(app.data, 'saves');
    const between = (): void => {
      rmSync(saves, { recursive: true, force: true });
      cpSync(new URL(`../../crates/app/fixtures/${fixture}`, import.meta.url), saves, { recursive: true });
    };
    await app.restart({ between, settle: false });
    await app.waitFor('title');
    await monkey.run(STEPS / 4);
    await monkey.restart();
  }

  const missed = SCREENS.filter((screen) => !monkey.screens.has(screen)).join(' ');
  t.diagnostic(`${JSON.stringify(monkey.counts)}; screens not met: ${missed}`);
  assert.ok(STEPS < LONG_RUN || missed === '', missed);
  assert.ok(PREVIEWER || monkey.counts['game compared'] > 0, 'No restart found a game on screen');
});
