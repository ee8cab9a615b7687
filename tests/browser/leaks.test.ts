import assert from 'node:assert/strict';
import { test } from 'node:test';
import { type App, launch } from '../support/index.ts';

/** Through both games, a dialog, a page over the board and the other tabs, and back to the start. */
async function tour(app: App): Promise<void> {
  for (const id of ['dungeon-look', 'close', 'tab-1', 'gomoku-new']) await app.tap(id);
  await app.back();
  await app.tap('gomoku-puzzles');
  await app.back();
  for (const id of ['tab-2', 'tab-3', 'tab-0']) await app.tap(id);
}

test('going round the app leaves no component or listener behind', async (t) => {
  const app = await launch(t);
  await app.tap('adventure-skip');
  const session = await app.page.context().newCDPSession(app.page);
  const countsAfterTour = async () => {
    await tour(app);
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return { nodes, jsEventListeners };
  };
  await tour(app);
  assert.deepEqual(await countsAfterTour(), await countsAfterTour());
});
