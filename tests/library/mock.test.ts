// The Previewer's mock is the same game as the library: same answers, same golden hashes.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { dice, ENVIRONMENT, type Event, type Gamecore, loadLibrary, Shell } from '../support/shell.ts';

const ROOT = path.resolve(import.meta.dirname, '../..');

/** Runs the mock as ArkTS would: with no WebAssembly, no `eval`, and nothing of Node's but a timer. */
function loadMock(): Gamecore {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(ROOT, 'harmony-app/entry/src/mock/Gamecore.mock.ets')],
    loader: { '.ets': 'ts' },
    resolveExtensions: ['.js'],
    bundle: true,
    write: false,
    globalName: 'mock',
    logLevel: 'error',
  });
  const contextCodeGeneration = { strings: false, wasm: false };
  return runInNewContext(`${outputFiles[0].text}; mock.default`, { setTimeout }, { contextCodeGeneration });
}

const [mock, library] = [loadMock(), loadLibrary()];

interface Golden {
  name: string;
  code: string;
  score: number;
}

const read = (file: string): string => readFileSync(path.join(ROOT, file), 'utf8');

const firstRules: Golden[] = JSON.parse(read('crates/core/tests/dungeon_replays.json'));
const secondRules: Golden[] = read('crates/engine/tests/adventure/goldens.txt')
  .trim()
  .split('\n')
  .map((line: string): Golden => {
    const [name, score, code] = line.split(' ');
    return { name, code, score: Number(score) };
  });

test('there are golden replays', () => assert.ok(firstRules.length > 0 && secondRules.length > 1));

for (const { name, code, score } of [...firstRules, ...secondRules]) {
  // A code holds the final hash, and opens only if playing it again ends on that hash.
  test(`the golden replay ${name} ends on its hash in the mock`, async () => {
    const shell = new Shell(mock);
    await shell.act({ press: 'dungeon-menu' }, { press: 'dungeon-paste' });
    await shell.act({ enter: { id: 'dungeon-paste-open', text: code } });
    assert.equal(shell.view.screen.subtitle, `Replay · Checked score ${score}`);
  });
}

for (const [seed, locale] of ['en', 'zh-CN', 'zh-TW'].entries()) {
  test(`the mock and the library show the same views in ${locale}`, async () => {
    const setup = { entropy: 2 ** 52 + seed, environment: { ...ENVIRONMENT, locale } };
    const shells = [new Shell(mock, setup), new Shell(library, setup)];
    const roll = dice(seed);
    const swipes = Array.from({ length: 60 }, (): Event => ({
      swipe: (['up', 'down', 'left', 'right'] as const)[roll(4)],
    }));
    const taps = Array.from({ length: 30 }, (): Event => ({ tap: [roll(15), roll(15)] }));
    const events: Event[] = [{ key: 's' }, ...swipes, { tab: 'gomoku' }, ...taps, { tab: 'records' }, { tab: 'about' }];
    const seen = new Set<string>();
    for (const event of [...events, '{"press":"🛡']) {
      const [mocked, native] = shells.map((shell) => ({ error: shell.send(event).error?.kind, view: shell.view }));
      assert.deepEqual(mocked, native, JSON.stringify(event));
      seen.add(JSON.stringify(native.view));
    }
    assert.ok(seen.size > 40, 'both games were played');
  });
}

test("the day's dungeon is the same in the mock", async () => {
  const shells = [new Shell(mock), new Shell(library)];
  for (const shell of shells) {
    await shell.act({ press: 'dungeon-menu' }, { press: 'dungeon-daily' }, { press: 'dungeon-start-daily' });
  }
  assert.ok(shells[0].view.screen.board);
  assert.deepEqual(shells[0].view, shells[1].view);
});

// Level 4's budget is small enough to be the same in the mock, and every reply comes from a search.
for (const rule of ['freestyle', 'standard', 'renju']) {
  test(`the engine plays the same game of ${rule} in the mock`, async () => {
    const shells = [new Shell(mock), new Shell(library)];
    const setup = ['new', 'with-computer', 'level-4', rule, 'start'].map((id): Event => ({ press: `gomoku-${id}` }));
    for (const shell of shells) await shell.act({ tab: 'gomoku' }, ...setup);
    const roll = dice(rule.length);
    for (let turn = 0; turn < 12; turn++) {
      const tap = [5 + roll(5), 5 + roll(5)];
      for (const shell of shells) {
        shell.send({ tap });
        await shell.settle();
      }
      assert.deepEqual(shells[0].view, shells[1].view);
    }
    const replies = shells[0].view.screen.board!.gomoku!.rows.join('').match(/o/g) ?? [];
    assert.ok(replies.length >= 4, 'the engine played');
  });
}

test('text longer than the first memory crosses whole', async () => {
  const shell = new Shell(mock);
  await shell.act({ tab: 'gomoku' }, { press: 'gomoku-library' }, { press: 'gomoku-import' });
  await shell.act({ enter: { id: 'gomoku-read', text: `(;GM[4]${' '.repeat(1_000_000)}PB[小明🛡]PW[Ann];B[hh])` } });
  assert.match(JSON.stringify(shell.view), /小明🛡 vs Ann/);
});
