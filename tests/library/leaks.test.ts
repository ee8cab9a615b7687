// What crosses the bridge must be freed. The app's own memory is counted exactly by its Rust tests.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadLibrary, Shell } from '../support/shell.ts';

setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');

/** In each half, the events come to 16 MB, as do the jobs, and the answers to more. */
const ROUNDS = 4000;
const PADDING = ' '.repeat(4096);
const SLACK_MB = 4;

test('events, jobs and answers are freed', async () => {
  const shell = new Shell(loadLibrary());
  const megabytesAfterRounds = async () => {
    for (let round = 0; round < ROUNDS; round++) {
      assert.equal(shell.send(`{"tab":"about"}${PADDING}`).error, undefined);
      await shell.library.work(PADDING);
      await shell.act({ tab: 'gomoku' }, { tab: 'records' }, { tab: 'dungeon' });
      if (round % 100 === 0) collectGarbage();
    }
    collectGarbage();
    const { rss, heapTotal } = process.memoryUsage();
    return (rss - heapTotal) / 2 ** 20;
  };
  const [before, after] = [await megabytesAfterRounds(), await megabytesAfterRounds()];
  assert.ok(after < before + SLACK_MB, `${before} MB, then ${after} MB`);
});
