import type { DungeonBoard, Flash } from 'libgamecore.so';
import { Brush } from '../board/Brush';
import { paintGround } from './Ground';
import { paintMarkAbove, paintMarkBelow } from './Marks';
import { paintFlash, paintPiece, paintState, REST } from './Pieces';

/** The board as it looks `age` milliseconds after its turn was played. */
export function paintBoard(brush: Brush, board: DungeonBoard, age: number): void {
  paintGround(brush, board);
  for (const mark of board.marks) {
    paintMarkBelow(brush, mark);
  }
  for (const piece of board.pieces) {
    paintPiece(brush, piece, age);
  }
  for (const mark of board.marks) {
    paintMarkAbove(brush, mark);
  }
  for (const piece of board.pieces) {
    paintState(brush, piece, age);
  }
  const flashes: Flash[] = age < REST ? board.flashes : [];
  flashes.forEach((flash: Flash, index: number) => {
    const under = flashes.slice(0, index)
      .filter((other: Flash) => other.text !== '' && other.at.x === flash.at.x && other.at.y === flash.at.y);
    paintFlash(brush, flash, under.length, age);
  });
}
