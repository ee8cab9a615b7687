// `display`: a foldable phone, which lies open flat until a test stands it up half folded.
import { density } from '../device.ts';
import { enumeration, Events, strict } from '../strict.ts';

/** In vp. */
const CREASE = 16;

const events = new Events('display', 'foldStatusChange', 'change');
let status = 'FOLD_STATUS_EXPANDED';

export function setHalfFolded(halfFolded: boolean): void {
  status = halfFolded ? 'FOLD_STATUS_HALF_FOLDED' : 'FOLD_STATUS_EXPANDED';
  events.emit('foldStatusChange', status);
}

addEventListener('resize', () => events.emit('change', 0));

function creaseRegion(): object {
  const [top, width, height] = [(innerHeight - CREASE) / 2, innerWidth, CREASE].map((side) => side * density.peek());
  return { displayId: 0, creaseRects: [{ left: 0, top, width, height }] };
}

export const display = {
  FoldStatus: enumeration(),
  Orientation: enumeration(),
  on: events.on,
  isFoldable: () => true,
  getFoldStatus: () => status,
  getCurrentFoldCreaseRegion: creaseRegion,
  getDefaultDisplaySync: () => strict('Display', { orientation: innerWidth > innerHeight ? 'LANDSCAPE' : 'PORTRAIT' }),
};
