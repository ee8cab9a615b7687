import type { DungeonBoard, Flash, Piece } from 'libgamecore.so';
import { Brush } from '../board/Brush';

// All in milliseconds since the turn was played.
const SLIDE: number = 90;
const LUNGE: number = 170;
const GLOW: number = 260;
/** When everything has come to rest. */
export const REST: number = 600;

const SHADOW: string = '#0A0A12';

/** How long a turn's animation lasts. A plain step needs only a few frames. */
export function duration(board: DungeonBoard): number {
  return board.flashes.length > 0 ? REST : SLIDE;
}

/** How far a piece is drawn from its cell, along one axis, while it slides in or lunges. */
function offset(at: number, age: number, from?: number, struck?: number): number {
  const slide = ((from ?? at) - at) * Math.max(0, 1 - age / SLIDE);
  const lunge = Math.sign((struck ?? at) - at) * 0.3 * Math.sin(Math.PI * Math.min(1, age / LUNGE));
  return slide + lunge;
}

export function paintPiece(brush: Brush, piece: Piece, age: number): void {
  const x = piece.at.x + offset(piece.at.x, age, piece.from?.x, piece.struck?.x);
  const y = piece.at.y + offset(piece.at.y, age, piece.from?.y, piece.struck?.y);
  // The disc hides the sign or picture of whatever lies underneath.
  brush.disc(piece.role === 'item' ? '#B3111122' : '#E6111122', x, y, piece.role === 'item' ? 0.36 : 0.43);
  if (piece.role === 'hero') {
    brush.opacity(0.16);
    brush.disc(piece.look.color, x, y, 0.44);
    brush.opacity(1);
    brush.ring(piece.look.color, x, y, 0.44, 0.04);
  }
  brush.look(piece.look, x, y, piece.role === 'monster' ? 0.86 : 0.7);
}

/** Its health and its badge, which no mark may hide. */
export function paintState(brush: Brush, piece: Piece, age: number): void {
  const x = piece.at.x + offset(piece.at.x, age, piece.from?.x);
  const y = piece.at.y + offset(piece.at.y, age, piece.from?.y);
  if (piece.health !== undefined) {
    brush.box(SHADOW, x - 0.42, y + 0.33, 0.84, 0.16);
    brush.box(piece.role === 'hero' ? '#32CD32' : '#FF4444', x - 0.39, y + 0.36, 0.0078 * piece.health, 0.1);
  }
  if (piece.badge !== undefined) {
    // On the top row it hangs lower, to stay on the board.
    const top = Math.max(y - 0.34, -0.3);
    brush.disc(SHADOW, x + 0.3, top, 0.22);
    brush.look(piece.badge, x + 0.3, top, 0.38);
  }
}

/** `rank` counts the figures before this one on the same cell, so that none hides another. */
export function paintFlash(brush: Brush, flash: Flash, rank: number, age: number): void {
  if (flash.text === '') {
    brush.opacity(0.6 * Math.max(0, 1 - age / GLOW));
    brush.square(flash.color, flash.at.x, flash.at.y, 0.95);
  } else {
    const y = Math.max(-0.25, flash.at.y - 0.2 - (0.5 * age) / REST) + 0.42 * rank;
    brush.opacity(Math.min(1, 3 * (1 - age / REST)));
    brush.text(SHADOW, flash.text, flash.at.x + 0.04, y + 0.04, 0.56);
    brush.text(flash.color, flash.text, flash.at.x, y, 0.56);
  }
  brush.opacity(1);
}
