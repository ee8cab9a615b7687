import type { GomokuBoard, GomokuMark } from 'libgamecore.so';
import { BoardSurface, Spot } from '../board/BoardSurface';
import { columnName, GomokuPainter, MARGIN } from './GomokuPainter';

/** Every crossing with what is on it, for a screen reader. */
function spotsOf(board?: GomokuBoard): Spot[] {
  const spots: Spot[] = [];
  if (board === undefined) {
    return spots;
  }
  const forbidden = board.marks.filter((mark: GomokuMark) => mark.kind === 'forbidden');
  board.rows.forEach((row: string, y: number) => {
    for (let x = 0; x < row.length; x++) {
      const barred = forbidden.some((mark: GomokuMark) => mark.x === x && mark.y === y);
      const name = board.names[barred ? 3 : '.xo'.indexOf(row[x])];
      spots.push({ x: x, y: y, label: `${columnName(x)}${row.length - y} ${name}` });
    }
  });
  return spots;
}

@Component
export struct GomokuCanvas {
  /** Missing for a moment while the board is being taken off the page. */
  @Prop @Watch('paint') board?: GomokuBoard = undefined;
  @Prop side: number = 0;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  paint(): void {
    if (this.board !== undefined) {
      new GomokuPainter(this.context, this.board, this.side).paint();
    }
  }

  build() {
    BoardSurface({
      side: this.side,
      cells: this.board?.rows.length ?? 1,
      inset: this.side * MARGIN,
      description: this.board?.label ?? '',
      spots: spotsOf(this.board),
      gestures: false,
      context: this.context,
      repaint: () => this.paint(),
    })
  }
}
