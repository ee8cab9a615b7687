// What a frame of the dungeon costs: the real painters, over a Canvas that only counts. The painter of
// release 0.1.0 is read from Git, and is measured in the same run.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';
import { readSave, readScenes, stage } from '../support/scenes.ts';
import { dice, loadLibrary, Shell, type View } from '../support/shell.ts';

const RELEASE = 'fad51c28842c186eeb0c238e27417c116cdea110';
const ROOT = path.resolve(import.meta.dirname, '../..');
const ETS = 'harmony-app/entry/src/main/ets';
const SIDE = 344;
const FRAME_MS = 1000 / 60;
const ROUNDS = 15;
const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;

type Board = NonNullable<View['screen']['board']>;
/** Gives a function for each frame of a turn. */
type Painter = (board: Board, context: object, frameMs: number) => (() => void)[];

const library = loadLibrary();
let calls = 0;

/** Counts each call, and each property that is set. */
function counter(): object {
  const methods = `moveTo lineTo arc quadraticCurveTo bezierCurveTo closePath beginPath fill stroke clip rect fillRect strokeRect
    clearRect fillText strokeText save restore translate rotate scale setLineDash drawImage addColorStop createRadialGradient`;
  const properties = `fillStyle strokeStyle lineWidth lineCap lineJoin globalAlpha font textAlign textBaseline imageSmoothingQuality`;
  const context: Record<string, unknown> = {};
  for (const name of methods.split(/\s+/)) context[name] = (): object => (calls++, context);
  for (const name of properties.split(' '))
    Object.defineProperty(context, name, {
      set() {
        calls++;
      },
    });
  return context;
}

const bitmap = { width: 400, close: (): void => {} };
Object.assign(globalThis, {
  Path2D: function () {
    return counter();
  },
  RenderingContextSettings: Object,
  ImageBitmap: function () {
    return bitmap;
  },
  OffscreenCanvasRenderingContext2D: function () {
    return Object.assign(counter(), { transferToImageBitmap: () => bitmap });
  },
});

/** Bundles `entry` with the .ets files that it imports, less their components. */
async function painter(entry: string, read: (file: string) => string): Promise<Painter> {
  const { outputFiles } = await build({
    stdin: { contents: entry, loader: 'ts', resolveDir: path.join(ROOT, ETS) },
    bundle: true,
    write: false,
    format: 'esm',
    plugins: [
      {
        name: 'ets',
        setup: (plugin) => {
          plugin.onResolve({ filter: /^\./ }, (it) => ({ path: path.resolve(it.resolveDir, `${it.path}.ets`) }));
          plugin.onLoad({ filter: /\.ets$/ }, (it) => {
            const source = read(path.relative(ROOT, it.path).replaceAll(path.sep, '/')).split('@Component')[0];
            return { contents: source.replace(/^function /gm, 'export function '), loader: 'ts' };
          });
        },
      },
    ],
  });
  return (await import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`)).default;
}

const present = (file: string): string => readFileSync(path.join(ROOT, file), 'utf8');
const released = (file: string): string =>
  file.includes('/generated/')
    ? present(file)
    : execFileSync('git', ['show', `${RELEASE}:${file}`], { cwd: ROOT }).toString();

const ARENA = `
  import { ArenaPainter } from './arena/ArenaPainter';
  import { Ground } from './arena/Ground';
  import { Stamp } from './arena/Stamp';
  const ground = new Ground();
  export default ({ arena }, context, frameMs) =>
    Array.from({ length: Math.ceil(arena.timeline.ends / frameMs) + 1 }, (_, frame) => () =>
      new ArenaPainter(new Stamp(context, ${SIDE}, 5, 8), arena, frame * frameMs, Infinity).paint(ground));`;
const FIRST = `
  import { Brush } from './board/Brush';
  import { paintBoard } from './dungeon/DungeonCanvas';
  import { duration } from './dungeon/Pieces';
  export default ({ dungeon }, context, frameMs) =>
    Array.from({ length: Math.ceil(duration(dungeon) / frameMs) + 1 }, (_, frame) => () =>
      paintBoard(new Brush(context, ${SIDE}, 3, dungeon.size), dungeon, frame * frameMs));`;

/** The boards after some turns of swiping at random, from the saves in a folder. */
async function play(folder: string, turns: number, roll: (bound: number) => number): Promise<Board[]> {
  const shell = new Shell(library, { folder });
  const turnOf = ({ screen: { board } }: View): number | undefined => (board?.arena ?? board?.dungeon)?.turn;
  const boards: Board[] = [];
  for (let tries = 0; boards.length < turns && !shell.view.sheet && tries < 10 * turns; tries++) {
    const [before, swipe] = [turnOf(shell.view), DIRECTIONS[roll(4)]];
    // A harmful step is shown first, and taken by the same swipe again.
    for (let times = 0; times < 2 && turnOf(shell.view) === before; times++) shell.send({ swipe });
    if (turnOf(shell.view) !== before) boards.push(shell.view.screen.board!);
  }
  await shell.settle();
  return boards;
}

/** Turns from the gallery's crowded fights, and up to as many from a deep floor under the first rules. */
async function record(scenes: string): Promise<[Board[], Board[]]> {
  const [folder, roll] = [mkdtempSync(path.join(tmpdir(), 'stonestairs-')), dice(1)];
  const empty = (): void => rmSync(folder, { recursive: true });
  await new Shell(library, { folder }).settle();
  const first = readSave(folder);
  const [arenas, dungeons]: Board[][] = [[], []];
  for (const scene of readScenes(scenes).fights) {
    stage(folder, scene, first);
    arenas.push(...(await play(folder, 4, roll)));
  }
  for (let round = 0; dungeons.length < arenas.length && round < arenas.length; round++) {
    empty();
    cpSync(path.join(ROOT, 'crates/app/fixtures/0.1.0-deep-adventure'), folder, { recursive: true });
    dungeons.push(...(await play(folder, 8, roll)));
  }
  void new Shell(library);
  empty();
  return [arenas, dungeons];
}

const rank = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

const [arenas, dungeons] = await record(process.argv[2] ?? path.join(ROOT, 'target/gallery/scenes.json'));
const context = counter();
const subjects = [
  { name: 'now', paint: await painter(ARENA, present), boards: arenas },
  { name: '0.1.0', paint: await painter(FIRST, released), boards: dungeons },
].map(({ name, paint, boards }) => {
  const frames = boards.flatMap((board) => paint(board, context, FRAME_MS));
  return { name, turns: boards.length, frames, counts: frames.map(() => 0), times: frames.map(() => Infinity) };
});
// The painters take turns, and each frame keeps its best time, so that a busy machine favours neither.
for (let round = 0; round < ROUNDS; round++) {
  for (const { frames, counts, times } of subjects) {
    frames.forEach((frame, index) => {
      calls = 0;
      const start = performance.now();
      frame();
      times[index] = Math.min(times[index], (performance.now() - start) * 1000);
      counts[index] = calls;
    });
  }
}
console.table(
  subjects.map(({ name, turns, frames, counts, times }) => ({
    painter: name,
    turns,
    frames: frames.length,
    'median calls': rank(counts, 0.5),
    '95th percentile': rank(counts, 0.95),
    'most calls': rank(counts, 1),
    'median µs': Number(rank(times, 0.5).toFixed(1)),
    '÷ 0.1.0': Number((rank(times, 0.5) / rank(subjects[1].times, 0.5)).toFixed(2)),
  })),
);
