// Turns each pointer into a finger: touch events bubble, and the first gesture to be recognised excludes the rest.
import { focus } from './focus.ts';
import { type Gesture, type GestureEvent, type Phase, TapGesture } from './gestures.ts';
import { areaOf, type Size } from './layout.ts';
import { strict } from './strict.ts';
import { Widget } from './widget.ts';

/** How far a finger may slip and still be holding, in vp. */
const HOLD_SLOP = 15;

interface Point {
  clientX: number;
  clientY: number;
}

interface Candidate {
  widget: Widget;
  gesture: Gesture;
  active: boolean;
}

function located(widget: Widget, { clientX, clientY }: Point, id: number = 0): object {
  const bounds = widget.element.getBoundingClientRect();
  const [x, y] = [clientX - bounds.x, clientY - bounds.y];
  const global = {
    windowX: clientX,
    windowY: clientY,
    displayX: clientX,
    displayY: clientY,
    globalX: clientX,
    globalY: clientY,
  };
  const target = { area: areaOf(bounds, widget.position) };
  return { id, x, y, localX: x, localY: y, ...global, target, timestamp: performance.now() * 1e6 };
}

export function isClickable({ handlers }: Widget): boolean {
  return Boolean(handlers.onClick ?? handlers.activate);
}

export function click(widget: Widget, point?: Point): void {
  const { x, y, width, height } = widget.element.getBoundingClientRect();
  widget.handlers.activate?.();
  widget.handlers.onClick?.(
    strict('ClickEvent', located(widget, point ?? { clientX: x + width / 2, clientY: y + height / 2 })),
  );
}

/** `fingerList` is indexed by finger, so it has a hole for each earlier finger that rests elsewhere. */
function gestureEvent(widget: Widget, point: Point, id: number, offset: Size, axis: Size = [0, 0]): GestureEvent {
  const finger = located(widget, point, id);
  const fingerList: object[] = [];
  fingerList[id] = finger;
  const [[offsetX, offsetY], [axisHorizontal, axisVertical]] = [offset, axis];
  return strict('GestureEvent', {
    ...finger,
    offsetX,
    offsetY,
    axisHorizontal,
    axisVertical,
    repeat: false,
    fingerList,
  });
}

/** A wheel or a touchpad drives a pan too. Its last event no longer says how far the wheel has turned. */
function turnWheel(event: WheelEvent): void {
  const offset: Size = [-event.deltaX, -event.deltaY];
  for (const widget of Widget.chain(event.target)) {
    // The browser does the scrolling.
    if (widget.name === 'Scroll') return;
    const pan = widget.gestures.find(
      ({ kind, progress, threshold }) => kind === 'pan' && progress(...offset) >= threshold,
    );
    if (!pan) continue;
    const turning = gestureEvent(widget, event, 0, offset, [event.deltaX, event.deltaY]);
    pan.handlers.onActionStart?.(turning);
    pan.handlers.onActionUpdate?.(turning);
    return pan.handlers.onActionEnd?.(gestureEvent(widget, event, 0, offset));
  }
}

class Touch {
  readonly id: number;
  private readonly chain: Widget[];
  private readonly start: Point;
  private readonly timers: number[];
  private candidates: Candidate[];
  private point: Point;

  constructor(event: PointerEvent, id: number) {
    this.id = id;
    this.chain = Widget.chain(event.target);
    this.start = this.point = event;
    const all = this.chain.flatMap((widget) => {
      const clicks = isClickable(widget) ? [TapGesture().onAction(() => click(widget, this.point))] : [];
      return [...clicks, ...widget.gestures].map((gesture) => ({ widget, gesture, active: false }));
    });
    const hasPriority = ({ gesture }: Candidate): boolean => gesture.rank === 'priority';
    this.candidates = [...all.filter(hasPriority).toReversed(), ...all.filter((each) => !hasPriority(each))];
    this.timers = this.of('hold').map((hold) =>
      window.setTimeout(() => this.accept(hold, 'onAction'), hold.gesture.threshold),
    );
    const wanting = this.chain.find(({ element }) => element.dataset.focusOnTouch === 'true');
    if (wanting) focus(wanting.element);
    this.bubble('Down');
  }

  move(point: Point): void {
    this.point = point;
    const [x, y] = this.offset();
    this.bubble('Move');
    if (Math.hypot(x, y) > HOLD_SLOP) this.drop(({ gesture, active }) => gesture.kind === 'hold' && !active);
    for (const pan of this.of('pan')) {
      if (!pan.active && pan.gesture.progress(x, y) >= pan.gesture.threshold) this.accept(pan, 'onActionStart');
      if (pan.active) this.send(pan, 'onActionUpdate');
    }
  }

  end(cancelled: boolean): void {
    this.timers.forEach(clearTimeout);
    this.bubble(cancelled ? 'Cancel' : 'Up');
    for (const each of this.candidates) if (each.active) this.send(each, cancelled ? 'onActionCancel' : 'onActionEnd');
    if (cancelled) return;
    const under = Widget.chain(document.elementFromPoint(this.point.clientX, this.point.clientY));
    for (const tap of this.of('tap')) if (under.includes(tap.widget)) this.accept(tap, 'onAction');
  }

  private of(kind: Gesture['kind']): Candidate[] {
    return this.candidates.filter(({ gesture }) => gesture.kind === kind);
  }

  private offset(): [number, number] {
    return [this.point.clientX - this.start.clientX, this.point.clientY - this.start.clientY];
  }

  private drop(loses: (candidate: Candidate) => boolean): void {
    this.candidates = this.candidates.filter((each) => !loses(each));
  }

  private accept(winner: Candidate, phase: Phase): void {
    if (!this.candidates.includes(winner)) return;
    if (winner.gesture.rank !== 'parallel') this.drop((each) => each !== winner && each.gesture.rank !== 'parallel');
    winner.active = true;
    this.send(winner, phase);
  }

  private send({ widget, gesture }: Candidate, phase: Phase): void {
    if (!widget.element.isConnected) return;
    gesture.handlers[phase]?.(gestureEvent(widget, this.point, this.id, this.offset()));
  }

  private bubble(type: string): void {
    let stopped = false;
    for (const widget of this.chain.filter(({ handlers }) => handlers.onTouch)) {
      const finger = { ...located(widget, this.point, this.id), type };
      const event = { ...finger, touches: [finger], changedTouches: [finger], stopPropagation: () => (stopped = true) };
      if (!stopped) widget.handlers.onTouch?.(strict('TouchEvent', event));
    }
  }
}

export function listenToTouches(): void {
  const touches = new Map<number, Touch>();
  const end = (event: PointerEvent): void => {
    const ended = touches.get(event.pointerId);
    touches.delete(event.pointerId);
    ended?.end(event.type === 'pointercancel');
  };
  addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const taken = [...touches.values()].map(({ id }) => id);
    let id = 0;
    while (taken.includes(id)) id++;
    touches.set(event.pointerId, new Touch(event, id));
  });
  addEventListener('pointermove', (event) => touches.get(event.pointerId)?.move(event));
  addEventListener('wheel', turnWheel);
  addEventListener('pointerup', end);
  addEventListener('pointercancel', end);
  // On a touch screen the browser's menu would take a hold for itself.
  addEventListener('contextmenu', (event) => {
    if (touches.size > 0 && !(event.target as Element).matches('input, textarea')) event.preventDefault();
  });
  // A touch moves the focus only into a text field.
  addEventListener('mousedown', (event) => {
    if (Widget.chain(event.target).length > 0 && !(event.target as Element).matches('input, textarea'))
      event.preventDefault();
  });
  // A screen reader clicks without a pointer.
  addEventListener('click', (event) => {
    const widget = event.detail === 0 ? Widget.chain(event.target).find(isClickable) : undefined;
    if (widget && !widget.element.closest('[aria-disabled]')) click(widget);
  });
}

/** A mouse also hovers, and has a right button, which is no finger. */
export function listenToMouse(): void {
  let hovered: Widget[] = [];
  const hover = (chain: Widget[]): void => {
    for (const left of hovered) if (!chain.includes(left)) left.handlers.onHover?.(false);
    for (const entered of chain) if (!hovered.includes(entered)) entered.handlers.onHover?.(true);
    hovered = chain;
  };
  for (const [type, action] of [
    ['pointermove', 'Move'],
    ['pointerdown', 'Press'],
    ['pointerup', 'Release'],
  ] as const) {
    addEventListener(type, (event) => {
      if (event.pointerType !== 'mouse') return;
      hover(Widget.chain(event.target));
      const button = ['Left', 'Middle', 'Right'][event.button] ?? 'None';
      for (const widget of hovered)
        widget.handlers.onMouse?.(strict('MouseEvent', { ...located(widget, event), action, button }));
    });
  }
  document.documentElement.addEventListener('pointerleave', () => hover([]));
  addEventListener('contextmenu', (event) => {
    if (Widget.chain(event.target).some(({ handlers }) => handlers.onMouse)) event.preventDefault();
  });
}
