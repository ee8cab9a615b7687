import type { Way } from 'libgamecore.so';
import { core } from '../shell/Core';
import { keyboard } from '../shell/Keyboard';

/** A cell that a screen reader can stop at. */
export interface Spot {
  x: number;
  y: number;
  label: string;
}

/** What both boards share: a square Canvas, touches turned into cells, and screen-reader labels. */
@Component
export struct BoardSurface {
  @Prop side: number = 0;
  /** Cells along a side. */
  @Prop cells: number = 1;
  /** The margin around the cells, in vp. */
  @Prop inset: number = 0;
  @Prop description: string = '';
  @Prop spots: Spot[] = [];
  /** ArkUI builds every virtual node anew at each move, so there are none unless they are wanted. */
  @StorageProp('screenReader') screenReader: boolean = true;
  /** Whether holding and swiping mean something. If not, a slow press is a tap. */
  gestures: boolean = false;
  context: CanvasRenderingContext2D = new CanvasRenderingContext2D();
  /** Called whenever the Canvas is fresh and blank: at first, and after each resize. */
  repaint: () => void = () => {};

  private cellSide(): number {
    return (this.side - 2 * this.inset) / this.cells;
  }

  private cellAt(x: number, y: number): number[] {
    return [Math.floor((x - this.inset) / this.cellSide()), Math.floor((y - this.inset) / this.cellSide())];
  }

  private hold(event: GestureEvent): void {
    const cell = this.cellAt(event.fingerList[0].localX, event.fingerList[0].localY);
    core.send(this.gestures ? { hold: cell } : { tap: cell });
  }

  private swipe(event: GestureEvent): void {
    const across: Way = event.offsetX > 0 ? 'right' : 'left';
    const along: Way = event.offsetY > 0 ? 'down' : 'up';
    if (this.gestures) {
      core.send({ swipe: Math.abs(event.offsetX) > Math.abs(event.offsetY) ? across : along });
    }
  }

  @Builder
  labels() {
    Stack() {
      ForEach(this.screenReader ? this.spots : [], (spot: Spot) => {
        Text(spot.label)
          .width(this.cellSide())
          .height(this.cellSide())
          .position({ x: this.inset + spot.x * this.cellSide(), y: this.inset + spot.y * this.cellSide() })
          .onClick(() => core.send({ tap: [spot.x, spot.y] }))
      }, (spot: Spot) => JSON.stringify(spot))
    }
    .width(this.side)
    .height(this.side)
  }

  build() {
    // A Canvas takes no focus, so its parent does.
    Stack() {
      Canvas(this.context)
        .id('board')
        .width(this.side)
        .height(this.side)
        .accessibilityText(this.description)
        .accessibilityVirtualNode(this.labels())
        .onReady(() => this.repaint())
    }
    .borderRadius(12)
    .clip(true)
    .focusable(true)
    .focusOnTouch(true)
    .defaultFocus(true)
    // Taken here, before the space bar or the enter key can count as a click on the board.
    .onKeyEvent((event: KeyEvent) => keyboard.forward(event, true))
    .onClick((event: ClickEvent) => core.send({ tap: this.cellAt(event.x, event.y) }))
    .gesture(GestureGroup(GestureMode.Exclusive,
      LongPressGesture({ duration: 400 }).onAction((event: GestureEvent) => this.hold(event)),
      PanGesture({ distance: 24 }).onActionEnd((event: GestureEvent) => this.swipe(event))
    ))
  }
}
