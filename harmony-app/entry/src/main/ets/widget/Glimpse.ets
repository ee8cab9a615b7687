// The part of a board that a card has room for, painted by the app's own painters.
import type { Arena, Board, DungeonBoard, GomokuBoard, GomokuMark } from 'libgamecore.so';
import { ArenaPainter } from '../arena/ArenaPainter';
import { Ground } from '../arena/Ground';
import { Stamp } from '../arena/Stamp';
import { Brush } from '../board/Brush';
import { paintBoard } from '../dungeon/DungeonPainter';
import { REST } from '../dungeon/Pieces';
import { NO_CHANGE } from '../gomoku/Change';
import { Equipment, MARGIN } from '../gomoku/Equipment';
import { GomokuPainter } from '../gomoku/GomokuPainter';

// A cell's side, in vp.
const CROSSING: number = 19;
const DUNGEON_CELL: number = 22;
const ARENA_CELL: number = 32;
/** The share of the card's height that its words leave clear. */
const CLEAR: number = 0.62;

/** Moves a board of this side so that a point of it lies in the middle of the clear part, or as near as it can. */
function centre(context: CanvasRenderingContext2D, side: number, x: number, y: number): void {
  const shift = (at: number, room: number): number => Math.round(Math.min(0, Math.max(room - side, room / 2 - at)));
  context.translate(shift(x, context.width), shift(y, context.height * CLEAR));
}

function paintGomoku(context: CanvasRenderingContext2D, board: GomokuBoard, wood: string, stones: string): void {
  const size = board.rows.length;
  const side = Math.round(size * CROSSING / (1 - 2 * MARGIN));
  const brush = new Brush(context, side, side * MARGIN, size);
  const last = board.marks.find((mark: GomokuMark) => mark.kind === 'last');
  const equipment = new Equipment(board, side, wood, stones);
  centre(context, side, brush.at(last?.x ?? (size - 1) / 2), brush.at(last?.y ?? (size - 1) / 2));
  new GomokuPainter(context, board, equipment, side).paint(NO_CHANGE, 0);
}

function paintDungeon(context: CanvasRenderingContext2D, board: DungeonBoard): void {
  const side = board.size * DUNGEON_CELL;
  const brush = new Brush(context, side, 0, board.size);
  const hero = board.pieces[board.pieces.length - 1].at;
  centre(context, side, brush.at(hero.x), brush.at(hero.y));
  paintBoard(brush, board, REST);
}

function paintArena(context: CanvasRenderingContext2D, arena: Arena): void {
  const side = arena.rows.length * ARENA_CELL;
  const stamp = new Stamp(context, side, 0, arena.rows.length);
  const hero = arena.actors[0].at;
  const rest = Math.max(arena.timeline.settles, arena.timeline.ends);
  centre(context, side, stamp.at(hero.x), stamp.at(hero.y));
  new ArenaPainter(stamp, arena, rest, rest).paint(new Ground());
}

/** `text` is a `Board` as JSON, or nothing. */
export function paintGlimpse(context: CanvasRenderingContext2D, text: string, wood: string, stones: string): void {
  const board = JSON.parse(text === '' ? '{}' : text) as Board;
  context.clearRect(0, 0, context.width, context.height);
  context.save();
  if (board.gomoku !== undefined) {
    paintGomoku(context, board.gomoku, wood, stones);
  } else if (board.dungeon !== undefined) {
    paintDungeon(context, board.dungeon);
  } else if (board.arena !== undefined) {
    paintArena(context, board.arena);
  }
  context.restore();
}
