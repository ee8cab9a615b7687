// The library through the bridge, on Linux: an import of made-up renju games, then searches, the explorer and a backup.
// Each size runs in a process of its own, so that its peak memory is its own.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { dice, type Event, type Gamecore, loadLibrary, Shell } from '../support/shell.ts';

const SIZES = [20_000, 200_000];
const [PLAYERS, EVENTS, MOVES] = [8000, 3000, 40];
const DIRECTIONS = [1, 20, 21, 19];

type Roll = (bound: number) => number;
type Figures = Record<string, number>;

/** A legal game, since no stone makes more than a single three. As in real games, a few openings are most of them. */
function game(roll: Roll): string {
  const board = new Uint8Array(20 * 24);
  const points: string[] = [];
  for (let tries = 0; points.length < MOVES; tries++) {
    const reach = Math.min(Math.ceil(points.length / 4) + (tries >> 7), 7);
    const place = (): number => 7 - reach + Math.min(roll(2 * reach + 1), roll(2 * reach + 1));
    const [x, y] = [place(), place()];
    const [cell, stone] = [20 * (y + 4) + x + 4, 1 + (points.length % 2)];
    const friends = DIRECTIONS.map(
      (step) => [-4, -3, -2, -1, 1, 2, 3, 4].filter((far) => board[cell + far * step] === stone).length,
    );
    if (board[cell] !== 0 || friends.some((count) => count > 2) || friends.filter((count) => count > 1).length > 1)
      continue;
    board[cell] = stone;
    points.push(`${String.fromCharCode(97 + x)}${y + 1}`);
  }
  return points.join(' ');
}

function database(games: number): Buffer {
  const roll = dice(1);
  const list = (count: number, item: (id: number) => string): string =>
    Array.from({ length: count }, (_, id) => item(id)).join('\n');
  const players = list(PLAYERS, (id) => `<player id="${id}" name="Name${id % 500}" surname="Surname${id}"/>`);
  const events = list(
    EVENTS,
    (id) => `<tournament id="${id}" name="Open Championship ${id}" start="${1990 + (id % 36)}-05-01" rule="1"/>`,
  );
  const played = list(games, (id) => {
    const who = `black="${roll(PLAYERS)}" white="${roll(PLAYERS)}" bresult="${[1, 0, 0.5][roll(3)]}"`;
    return `<game id="${id}" tournament="${roll(EVENTS)}" round="${roll(9)}" ${who}><move>${game(roll)}</move></game>`;
  });
  return gzipSync(`<database><rule id="1" name="Taraguchi-10"/>${players}${events}${played}</database>`, { level: 1 });
}

const processorTime = (): number => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
/** The milliseconds for which this thread has waited for a processor, which a busy machine adds to any wall time. */
const waited = (): number => Number(fs.readFileSync('/proc/thread-self/schedstat', 'utf8').split(' ')[1]) / 1e6;
const megabytes = (field: string): number =>
  Number(new RegExp(`${field}:\\s*(\\d+)`).exec(fs.readFileSync('/proc/self/status', 'utf8'))![1]) / 1024;

/** Runs jobs side by side and after their delays, as the app's shell does, and times every dispatch. */
class TimedShell extends Shell {
  slowest = 0;

  async run(event: Event | string): Promise<void> {
    const text = typeof event === 'string' ? event : JSON.stringify(event);
    const [start, waitedBefore] = [performance.now(), waited()];
    const answer = this.library.dispatch(text);
    const waitedMeanwhile = waited() - waitedBefore;
    this.slowest = Math.max(this.slowest, performance.now() - start - waitedMeanwhile);
    const { effects, error } = this.receive(answer);
    if (error) throw new Error(`${text}: ${error.message}`);
    const jobs = effects.flatMap(({ work }) => work ?? []);
    await Promise.all(
      jobs.map(async ({ job, delay }) => {
        if (delay > 0) await new Promise((resolve) => setTimeout(resolve, delay));
        await this.run(await this.library.work(String(job)));
      }),
    );
  }

  /** The processor's milliseconds for each event with all that follows from it, at most. */
  async cost(...events: (Event | string)[]): Promise<number> {
    let most = 0;
    for (const event of events) {
      const start = processorTime();
      await this.run(typeof event === 'string' ? { press: event } : event);
      most = Math.max(most, processorTime() - start);
    }
    return most;
  }

  expect(text: string): void {
    if (!JSON.stringify(this.view).includes(text))
      throw new Error(`"${text}" does not show: ${JSON.stringify(this.view)}`);
  }
}

async function start(library: Gamecore, folder: string): Promise<TimedShell> {
  const shell = new TimedShell(library, { folder });
  await shell.settle();
  await shell.act({ launch: 'gomoku' });
  return shell;
}

async function measure(games: number, file: string, folder: string): Promise<Figures> {
  const library = loadLibrary();
  const first = await start(library, folder);
  const [figures, before]: [Figures, number] = [{}, megabytes('VmRSS')];
  figures['import, s'] = (await first.cost({ path: { path: file, name: 'games.rif.gz' } })) / 1000;
  first.expect(`${games} games imported`);
  figures['memory added at its peak, MB'] = megabytes('VmHWM') - before;
  figures['the whole process then, MB'] = megabytes('VmHWM');
  const sizes = fs.readdirSync(folder).map((name) => fs.statSync(path.join(folder, name)).blocks * 512);
  figures['disk, MB'] = sizes.reduce((sum, size) => sum + size) / 2 ** 20;
  await first.cost('understood', 'back');

  const shell = await start(library, folder);
  figures['first opening after a launch, ms'] = await shell.cost('gomoku-library');
  const searches = ['surname77', 'name1 open 2001-2015', 'e', ''].map((text) => ({
    enter: { id: 'library-search', text },
  }));
  figures['search, ms'] = await shell.cost(...searches, 'page-next');
  const filters = [
    'filters',
    'by-player',
    'by-newest',
    'by-event',
    'by-longest',
    'result-1',
    'opening',
    'opening-D4',
    'show',
  ];
  figures['sort or filter, ms'] = await shell.cost(...filters.map((name) => `library-${name}`));
  await shell.cost('library-clear', 'library-select');
  const row = shell.buttons().find(({ id }) => id.startsWith('gomoku-game-'))!.id;
  figures['deleting a game and its traces, ms'] = await shell.cost(row, 'library-delete', 'gomoku-confirm-delete');
  shell.expect(`${games - 1} games`);

  await shell.cost('back');
  // The engine's panel would start a search, which is not what is measured.
  shell.send({ press: 'gomoku-analysis' });
  figures['explorer, ms'] = await shell.cost('explorer-title');
  shell.expect(`${games - 1} games reached`);
  for (let moves = 0; moves < MOVES; moves++) {
    const mostPlayed = shell.buttons().find(({ id }) => /^explorer-[a-o]\d/.test(id))!.id;
    figures['explorer, ms'] = Math.max(figures['explorer, ms'], await shell.cost(mostPlayed));
  }
  figures['backup, s'] = (await shell.cost({ tab: 'about' }, 'backup-make')) / 1000;
  figures['slowest dispatch, ms'] = Math.max(first.slowest, shell.slowest);
  return figures;
}

function inItsOwnProcess(games: number): Figures {
  const folder = fs.mkdtempSync(path.join(tmpdir(), 'library-'));
  try {
    const file = path.join(folder, 'games.rif.gz');
    fs.writeFileSync(file, database(games));
    const words = [...process.execArgv, process.argv[1], String(games), file, path.join(folder, 'saves')];
    return JSON.parse(execFileSync(process.execPath, words, { encoding: 'utf8' }));
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

const [games, file, folder] = process.argv.slice(2);
if (games !== undefined) {
  console.log(JSON.stringify(await measure(Number(games), file, folder)));
} else {
  const [tenth, whole] = SIZES.map(inItsOwnProcess);
  const round = (value: number): number => Number(value.toPrecision(3));
  const row = (name: string): [string, Figures] => [
    name,
    { [SIZES[0]]: round(tenth[name]), [SIZES[1]]: round(whole[name]), growth: round(whole[name] / tenth[name]) },
  ];
  console.table(Object.fromEntries(Object.keys(whole).map(row)));
}
