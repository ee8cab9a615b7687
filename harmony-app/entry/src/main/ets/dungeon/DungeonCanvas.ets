import type { DungeonBoard } from 'libgamecore.so';
import { BoardSurface } from '../board/BoardSurface';

@Component
export struct DungeonCanvas {
  /** Missing for a moment while the board is being taken off the page. */
  @Prop @Watch('paint') board?: DungeonBoard = undefined;
  @Prop side: number = 0;
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));

  paint(): void {
    this.context.clearRect(0, 0, this.side, this.side);
  }

  build() {
    BoardSurface({
      side: this.side,
      cells: this.board?.size ?? 1,
      gestures: true,
      context: this.context,
      repaint: () => this.paint(),
    })
  }
}
