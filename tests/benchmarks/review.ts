// Reviews through the bridge: the games that are given as arguments, each a list of moves.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { loadLibrary } from '../support/shell.ts';
import { type Figures, processorTime, start } from './measure.ts';

async function measure(moves: string, folder: string): Promise<Figures> {
  const shell = await start(loadLibrary(), folder);
  await shell.cost('gomoku-library', 'gomoku-import', { enter: { id: 'gomoku-read', text: moves } }, { key: 'enter' });
  const begun = processorTime();
  let firstFinding: number | undefined;
  shell.onView = (): void => {
    const hasFinding = shell.buttons().some(({ id }) => /^gomoku-(missed-|finding-|losing-move|already-lost)/.test(id));
    if (hasFinding) firstFinding ??= processorTime() - begun;
  };
  const whole = await shell.cost('gomoku-game-0');
  const count = moves.trim().split(/\s+/).length;
  await shell.cost(
    ...Array.from({ length: count }, (_, index) => ({ enter: { id: 'gomoku-chart', text: `${index}` } })),
  );
  return {
    moves: count,
    'review, s': whole / 1000,
    'first finding, s': (firstFinding ?? NaN) / 1000,
    'slowest dispatch, ms': shell.slowest,
  };
}

const rows: Figures[] = [];
for (const moves of process.argv.slice(2)) {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'benchmark-'));
  rows.push(await measure(moves, folder).finally(() => fs.rmSync(folder, { recursive: true })));
}
console.table(rows);
