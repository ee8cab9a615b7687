import type { Way } from 'libgamecore.so';
import { core } from '../shell/Core';
import { keyboard } from '../shell/Keyboard';
import { tapGuard, Target } from '../shell/TapGuard';
import { forgetArt } from './Art';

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
  /** Called whenever the Canvas is fresh and blank: at first, and after each change of size or density. */
  repaint: () => void = () => {};
  private scrolling: boolean = false;

  private cellSide(): number {
    return (this.side - 2 * this.inset) / this.cells;
  }

  private cellAt(x: number, y: number): number[] {
    return [Math.floor((x - this.inset) / this.cellSide()), Math.floor((y - this.inset) / this.cellSide())];
  }

  private tap(cell: number[]): void {
    if (tapGuard.accepts(Target.Board)) {
      core.send({ tap: cell });
    }
  }

  private hold(event: GestureEvent): void {
    // The list is indexed by finger, with a hole for each that rests elsewhere. A hold by a key has none at all.
    const finger = event.fingerList.find((entry?: FingerInfo) => entry !== undefined);
    if (finger !== undefined) {
      const cell = this.cellAt(finger.localX, finger.localY);
      core.send(this.gestures ? { hold: cell } : { tap: cell });
    }
  }

  /** A wheel and a touchpad pan too. Their axes tell them apart, but only while they move. */
  private startPan(event: GestureEvent): void {
    this.scrolling = (event.axisHorizontal ?? 0) !== 0 || (event.axisVertical ?? 0) !== 0;
  }

  private swipe(event: GestureEvent): void {
    const across: Way = event.offsetX > 0 ? 'right' : 'left';
    const along: Way = event.offsetY > 0 ? 'down' : 'up';
    if (this.gestures && !this.scrolling) {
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
          .onClick(() => this.tap([spot.x, spot.y]))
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
        .onReady(() => {
          forgetArt();
          this.repaint();
        })
    }
    .borderRadius(12)
    .clip(true)
    .focusable(true)
    .focusOnTouch(true)
    .defaultFocus(true)
    // Taken here, before the space bar or the enter key can count as a click on the board.
    .onKeyEvent((event: KeyEvent) => keyboard.forward(event, true))
    .onClick((event: ClickEvent) => this.tap(this.cellAt(event.x, event.y)))
    .gesture(GestureGroup(GestureMode.Exclusive,
      LongPressGesture({ duration: 400 }).onAction((event: GestureEvent) => this.hold(event)),
      PanGesture({ distance: 24 })
        .onActionStart((event: GestureEvent) => this.startPan(event))
        .onActionEnd((event: GestureEvent) => this.swipe(event))
    ))
  }
}
