import type { DungeonBoard, Tile } from 'libgamecore.so';
import { Brush } from '../board/Brush';

const FIRST_LETTER: number = 'a'.charCodeAt(0);

/** The kind of a cell, unless it is unexplored or off the board. */
export function tileAt(board: DungeonBoard, x: number, y: number): Tile | undefined {
  const letter = (board.rows[y] ?? '').charAt(x).toLowerCase();
  return board.tiles[letter.charCodeAt(0) - FIRST_LETTER];
}

export function isInSight(board: DungeonBoard, x: number, y: number): boolean {
  return board.rows[y].charCodeAt(x) >= FIRST_LETTER;
}

/** Masonry seen from above, with a face wherever the cell below it is open. */
function paintWall(brush: Brush, board: DungeonBoard, fill: string, x: number, y: number): void {
  // A little over a cell, so that no seam shows between neighbours.
  brush.square(fill, x, y, 1.02);
  if (y === board.size - 1 || tileAt(board, x, y + 1)?.surface === 'raised') {
    brush.box('#1F000000', x - 0.5, y + 0.46, 1, 0.04);
  } else {
    brush.box('#66000000', x - 0.51, y + 0.2, 1.02, 0.31);
    brush.box('#26FFFFFF', x - 0.51, y + 0.16, 1.02, 0.04);
    brush.box('#4D000000', x + 0.2, y + 0.2, 0.04, 0.31);
  }
  brush.box('#1F000000', x - 0.5, y - 0.08, 1, 0.04);
  brush.box('#1F000000', x - 0.02, y - 0.5, 0.04, 0.42);
  brush.box('#1F000000', x - 0.36, y - 0.04, 0.04, 0.2);
}

/** Whether only walls lie around a cell. */
function isBuried(board: DungeonBoard, x: number, y: number): boolean {
  const isSolid = (across: number, along: number) => (tileAt(board, across, along)?.surface ?? 'raised') === 'raised';
  return [-1, 0, 1].every((row: number) => isSolid(x - 1, y + row) && isSolid(x, y + row) && isSolid(x + 1, y + row));
}

/** Warms the flagstones near the hero. */
function paintTorchlight(brush: Brush, board: DungeonBoard, x: number, y: number): void {
  const hero = board.pieces[board.pieces.length - 1].at;
  brush.opacity(Math.max(0, 0.17 - 0.035 * Math.hypot(x - hero.x, y - hero.y)));
  brush.square('#FFC070', x, y, 0.95);
  brush.opacity(1);
}

function paintCell(brush: Brush, board: DungeonBoard, tile: Tile, x: number, y: number): void {
  if (tile.surface === 'raised') {
    paintWall(brush, board, tile.fill, x, y);
  } else if (tile.surface === 'bare') {
    brush.look(tile.look, x, y, 0.8);
  } else {
    brush.square(tile.fill, x, y, 0.95);
    if ((x + y) % 2 === 0) {
      brush.square('#08FFFFFF', x, y, 0.95);
    }
    if (isInSight(board, x, y)) {
      paintTorchlight(brush, board, x, y);
    }
    if (tile.look.icon !== undefined) {
      brush.look(tile.look, x, y, 0.74);
    }
  }
}

export function paintGround(brush: Brush, board: DungeonBoard): void {
  brush.box(board.ground, -1, -1, board.size + 1, board.size + 1);
  for (let y = 0; y < board.size; y++) {
    for (let x = 0; x < board.size; x++) {
      const tile = tileAt(board, x, y);
      if (tile === undefined) {
        brush.square('#66000000', x, y, 0.95);
        continue;
      }
      paintCell(brush, board, tile, x, y);
      if (!isInSight(board, x, y) || isBuried(board, x, y)) {
        brush.opacity(0.5);
        brush.square(board.ground, x, y, 1.02);
        brush.opacity(1);
      }
    }
  }
}
