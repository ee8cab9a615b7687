import type { CellMark } from 'libgamecore.so';
import { Brush } from '../board/Brush';

const DANGER: string = '#FF4D4D';
const CALM: string = '#C8C8DC';
const CHOICE: string = '#7FE3FF';
const ADVICE: string = '#FFD700';
/** How far a cell's own marks reach from its centre. */
const EDGE: number = 0.45;

function frame(brush: Brush, color: string, x: number, y: number, width: number): void {
  const left = x - EDGE;
  const top = y - EDGE;
  brush.line(color, width, [x, top, x + EDGE, top, x + EDGE, y + EDGE, left, y + EDGE, left, top, x, top]);
}

function stripes(brush: Brush, x: number, y: number): void {
  brush.square('#38FF3030', x, y, 2 * EDGE);
  for (const shift of [-0.6, -0.3, 0, 0.3, 0.6]) {
    const from = Math.max(-EDGE, shift - EDGE);
    const to = Math.min(EDGE, shift + EDGE);
    brush.line('#99FF4D4D', 0.06, [x + from, y + to, x + to, y + from]);
  }
}

/** An arrowhead that points at the mark's cell, `reach` cells out from where the mark comes from. */
function arrow(brush: Brush, color: string, mark: CellMark, size: number, reach?: number): void {
  if (mark.from === undefined) {
    return;
  }
  const length = Math.hypot(mark.at.x - mark.from.x, mark.at.y - mark.from.y);
  const across = (mark.at.x - mark.from.x) / length;
  const along = (mark.at.y - mark.from.y) / length;
  const x = mark.from.x + across * (reach ?? length - 0.15);
  const y = mark.from.y + along * (reach ?? length - 0.15);
  const backX = x - across * size * 0.6;
  const backY = y - along * size * 0.6;
  brush.shape(color, [
    x + across * size, y + along * size,
    backX - along * size, backY + across * size,
    backX + along * size, backY - across * size,
  ]);
}

/** The part of a mark that lies on the ground. */
export function paintMarkBelow(brush: Brush, mark: CellMark): void {
  if (mark.kind === 'threat') {
    stripes(brush, mark.at.x, mark.at.y);
  } else if (mark.kind === 'advice') {
    brush.square('#55FFD700', mark.at.x, mark.at.y, 2 * EDGE);
  }
}

/** The part of a mark that must show over whoever stands there. */
export function paintMarkAbove(brush: Brush, mark: CellMark): void {
  switch (mark.kind) {
    case 'threat':
      frame(brush, DANGER, mark.at.x, mark.at.y, 0.06);
      arrow(brush, DANGER, mark, 0.15, 0.53);
      break;
    case 'step':
      arrow(brush, CALM, mark, 0.13);
      break;
    case 'target':
      brush.disc('#337FE3FF', mark.at.x, mark.at.y, EDGE);
      brush.ring(CHOICE, mark.at.x, mark.at.y, EDGE, 0.08);
      break;
    case 'advice':
      frame(brush, ADVICE, mark.at.x, mark.at.y, 0.09);
      arrow(brush, ADVICE, mark, 0.22, 0.62);
      break;
    default:
      brush.brackets('#FFFFFF', 0.06, mark.at.x, mark.at.y, EDGE);
  }
}
