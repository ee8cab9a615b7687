// What a tap costs through the bridge, as a multiple of JSON.parse on its answer in the same run.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { dice, ENVIRONMENT, type Event, loadLibrary, Shell } from '../support/shell.ts';

const TAPS = 4000;
/** How many games of each kind the second pass has behind it. */
const STORED = Number(process.argv[2] ?? 10_000);
const library = loadLibrary();

interface Game {
  /** From the game's own tab to a fresh game. */
  start: Event[];
  tap: (roll: (bound: number) => number) => Event;
  isOver: (shell: Shell) => boolean;
}

const press = (...ids: string[]): Event[] => ids.map((id) => ({ press: id }));
const dungeon = (mode: string): Game => ({
  start: [{ launch: 'dungeon' }, ...press('dungeon-menu', `dungeon-${mode}`, 'dungeon-start')],
  tap: (roll) => ({ swipe: (['up', 'down', 'left', 'right'] as const)[roll(4)] }),
  isOver: (shell) => JSON.stringify(shell.view).includes('"dungeon-again'),
});
const gomoku = (rule: string): Game => ({
  start: [{ launch: 'gomoku' }, ...press('gomoku-new', 'gomoku-with-friend', `gomoku-${rule}`, 'gomoku-start')],
  tap: (roll) => ({ tap: [4 + roll(8), 4 + roll(8)] }),
  isOver: (shell) =>
    shell.view.sheet !== undefined || !shell.view.screen.board?.gomoku?.rows[7].slice(4, 12).includes('.'),
});
const GAMES: Record<string, Game> = {
  Classic: dungeon('classic'),
  Adventure: dungeon('adventure'),
  Gomoku: gomoku('freestyle'),
  Renju: gomoku('renju'),
};

/** Answers each dialog with its last real choice: go ahead, take a relic, give up the run, play again. */
function clearDialogs(shell: Shell): void {
  for (let tries = 0; shell.view.sheet; tries++) {
    const choice = shell.buttons().findLast(({ id }) => id !== 'close');
    if (tries > 20) throw new Error(`"${shell.view.sheet.title}" does not close`);
    shell.send({ press: tries < 10 && choice ? choice.id : 'close' });
  }
}

/** Runs the saves that are waiting. The app is hidden meanwhile, or it would go on to review each finished game. */
async function save(shell: Shell): Promise<void> {
  shell.send({ environment: { ...ENVIRONMENT, visible: false } });
  await shell.settle();
  shell.send({ environment: ENVIRONMENT });
}

async function restart(shell: Shell, game: Game): Promise<void> {
  // A death takes no input until it has been saved.
  await save(shell);
  clearDialogs(shell);
  for (const event of game.start) {
    const { error } = shell.send(event);
    if (error) throw new Error(error.message);
  }
  clearDialogs(shell);
}

function timed<T>(times: number[], action: () => T): T {
  const start = performance.now();
  const result = action();
  times.push((performance.now() - start) * 1000);
  return result;
}

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

async function measure(folder: string, game: Game): Promise<Record<string, number>> {
  const shell = new Shell(library, { folder });
  const roll = dice(1);
  const [taps, parses, saves, sizes]: number[][] = [[], [], [], []];
  await restart(shell, game);
  while (taps.length < TAPS) {
    const event = JSON.stringify(game.tap(roll));
    const answer = timed(taps, () => library.dispatch(event));
    if (timed(parses, () => JSON.parse(answer)).view) {
      sizes.push(Buffer.byteLength(answer));
    } else {
      // A step into a wall or onto a stone has no view to parse.
      taps.pop();
      parses.pop();
    }
    shell.receive(answer);
    // Waiting for the disk between all taps would time cold caches, so saves are let through now and then.
    if (taps.length % 20 === 0 && shell.jobs.length > 0) {
      const start = performance.now();
      await save(shell);
      saves.push((performance.now() - start) * 1000);
    }
    const over = game.isOver(shell);
    clearDialogs(shell);
    if (over || roll(300) === 0) await restart(shell, game);
  }
  await save(shell);
  return {
    'tap µs': Number(median(taps).toFixed(1)),
    'parse µs': Number(median(parses).toFixed(1)),
    ratio: Number((median(taps) / median(parses)).toFixed(2)),
    'save µs': Math.round(median(saves)),
    'median bytes': median(sizes),
    'most bytes': Math.max(...sizes),
  };
}

/** Fills both histories with games that are given up after a few moves. */
async function fill(folder: string): Promise<void> {
  const shell = new Shell(library, { folder });
  const roll = dice(2);
  for (const game of [GAMES.Classic, GAMES.Gomoku]) {
    for (let count = 0; count < STORED; count++) {
      await restart(shell, game);
      for (let move = 0; move < 16 && !shell.view.sheet; move++) shell.send(game.tap(roll));
      clearDialogs(shell);
    }
    await save(shell);
  }
}

const rows: Record<string, Record<string, number>> = {};
for (const stored of new Set([0, STORED])) {
  const folder = mkdtempSync(path.join(tmpdir(), 'stonestairs-'));
  if (stored > 0) await fill(folder);
  for (const [name, game] of Object.entries(GAMES)) rows[`${name}, ${stored} stored`] = await measure(folder, game);
  void new Shell(library);
  rmSync(folder, { recursive: true });
}
console.table(rows);
