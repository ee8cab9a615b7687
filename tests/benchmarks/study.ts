// A large study through the bridge: a made-up RenLib library is imported, opened after a launch, walked and edited.
import { dice, loadLibrary } from '../support/shell.ts';
import { type Figures, megabytes, start, withGrowth } from './measure.ts';

const [HAS_SIBLING, IS_LEAF, HAS_EXTENSION, HAS_LABEL] = [0x80, 0x40, 0x01, 0x01];
const HEADER = [0xff, ...Buffer.from('RenLib'), 0xff, 3, 4, ...Array<number>(10).fill(0xff)];

/** As in a real proof, one side has one move and the other several, and every move has a label. */
function renlib(moves: number): Uint8Array {
  const [roll, bytes, taken] = [dice(1), [...HEADER], new Set<number>()];
  const write = (size: number, hasSibling: boolean, others: Set<number>): void => {
    let point = 0x78;
    while (taken.has(point) || others.has(point)) point = 16 * roll(15) + 1 + roll(15);
    others.add(point);
    const flags = HAS_EXTENSION | (hasSibling ? HAS_SIBLING : 0) | (size === 1 ? IS_LEAF : 0);
    bytes.push(point, flags, 0, HAS_LABEL, 'a'.charCodeAt(0) + roll(3), 0);
    taken.add(point);
    const [count, siblings] = [Math.min(size - 1, taken.size % 2 === 0 ? 1 : 2 + roll(3)), new Set<number>()];
    for (let child = 0; child < count; child++) {
      write(Math.floor((size - 1 + child) / count), child < count - 1, siblings);
    }
    taken.delete(point);
  };
  write(moves, false, new Set());
  return Uint8Array.from(bytes);
}

async function measure(moves: number, file: string, folder: string): Promise<Figures> {
  const library = loadLibrary();
  const first = await start(library, folder);
  const [figures, before]: [Figures, number] = [{}, megabytes('VmRSS')];
  figures['import and save, s'] = (await first.cost({ path: { path: file, name: 'proof.lib' } })) / 1000;
  first.expect(String(moves));
  figures['memory added at its peak, MB'] = megabytes('VmHWM') - before;
  figures['the whole process then, MB'] = megabytes('VmHWM');
  await first.cost('back');

  const shell = await start(library, folder);
  figures['opening after a launch, s'] = (await shell.cost('gomoku-analysis')) / 1000;
  shell.expect(String(moves));
  figures['a step, ms'] = await shell.cost(...Array<string>(10).fill('gomoku-next'));
  figures['an edit and its save, ms'] = await shell.cost('gomoku-study-delete-line');
  figures['slowest dispatch, ms'] = Math.max(first.slowest, shell.slowest);
  return figures;
}

await withGrowth(1_200_000, renlib, measure);
