import type { Way } from 'libgamecore.so';
import { core } from '../shell/Core';
import { keyboard } from '../shell/Keyboard';
import { tapGuard, Target } from '../shell/TapGuard';
import { forgetArt } from './Art';

/** In px. */
const SLAB_SHADOW: ShadowOptions = { radius: 26, color: '#5C3A1C00', offsetX: 2, offsetY: 12 };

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
  /** Whether it is a slab that lies on the page, with round pieces. */
  wooden: boolean = false;
  /** The colour that shows on a cell under the mouse, if any does. */
  hoverColor: (x: number, y: number) => string | undefined = () => '#28FFFFFF';
  @State hovered: number[] = [];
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

  private hover(cell: number[]): void {
    const shown = cell.every((line: number) => line >= 0 && line < this.cells) ? cell : [];
    if (shown.join() !== this.hovered.join()) {
      this.hovered = shown;
    }
  }

  /** The right button does what a hold does. */
  private followMouse(event: MouseEvent): void {
    const cell = this.cellAt(event.x, event.y);
    if (event.action === MouseAction.Move) {
      this.hover(cell);
    } else if (event.action === MouseAction.Press && event.button === MouseButton.Right && this.gestures) {
      core.send({ hold: cell });
    }
  }

  private tap(cell: number[]): void {
    this.hover([]);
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

  @Builder
  hoverMark() {
    Row()
      .id('hover')
      .width(this.cellSide())
      .height(this.cellSide())
      .position({
        x: this.inset + (this.hovered[0] ?? 0) * this.cellSide(),
        y: this.inset + (this.hovered[1] ?? 0) * this.cellSide(),
      })
      .borderRadius(this.wooden ? this.cellSide() : 4)
      .backgroundColor(this.hoverColor(this.hovered[0] ?? 0, this.hovered[1] ?? 0) ?? Color.Transparent)
      .hitTestBehavior(HitTestMode.None)
      .accessibilityLevel('no')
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
      if (this.hovered.length > 0) {
        this.hoverMark()
      }
    }
    .width(this.side)
    .height(this.side)
    .borderRadius(this.wooden ? 6 : 12)
    .clip(true)
    .shadow(this.wooden ? SLAB_SHADOW : undefined)
    .onMouse((event: MouseEvent) => this.followMouse(event))
    .onHover(() => this.hover([]))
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
