// The library through the bridge: an import of made-up renju games, then searches, the explorer and a backup.
import fs from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { dice, loadLibrary } from '../support/shell.ts';
import { type Figures, megabytes, start, withGrowth } from './measure.ts';

const [PLAYERS, EVENTS, MOVES] = [8000, 3000, 40];
const DIRECTIONS = [1, 20, 21, 19];

type Roll = (bound: number) => number;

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
  figures['explorer, ms'] = await shell.cost('gomoku-panel-games');
  shell.expect(`${games - 1} games reached`);
  for (let moves = 0; moves < MOVES; moves++) {
    const mostPlayed = shell.buttons().find(({ id }) => /^explorer-[a-o]\d/.test(id))!.id;
    figures['explorer, ms'] = Math.max(figures['explorer, ms'], await shell.cost(mostPlayed));
  }
  figures['backup, s'] = (await shell.cost({ tab: 'about' }, 'backup-make')) / 1000;
  figures['slowest dispatch, ms'] = Math.max(first.slowest, shell.slowest);
  return figures;
}

await withGrowth(200_000, database, measure);
