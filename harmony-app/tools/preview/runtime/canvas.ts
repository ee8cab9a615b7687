// Canvas and its context. Coordinates are in vp; a font size in `px` is in the device's pixels.
import { handlers } from './attributes.ts';
import { copyOf, drawImage } from './bitmap.ts';
import { density } from './device.ts';
import { afterLayout } from './frame.ts';
import { arrangeStack, both, measureStack, room, type Size } from './layout.ts';
import { color, length, type Value } from './resources.ts';
import { lacks, strict } from './strict.ts';
import { fontWeight } from './text.ts';
import type { Component, Widget } from './widget.ts';

type Native = globalThis.CanvasRenderingContext2D;
type Members = Record<string, (...args: unknown[]) => unknown>;

const PATH_METHODS = 'moveTo lineTo arc arcTo ellipse rect bezierCurveTo quadraticCurveTo closePath'.split(' ');
const METHODS = [
  ...PATH_METHODS,
  ...'beginPath fill stroke clip fillRect strokeRect clearRect fillText strokeText measureText'.split(' '),
  ...'save restore translate rotate scale transform setLineDash getLineDash'.split(' '),
];
const PLAIN_PROPERTIES = `lineWidth lineCap lineJoin miterLimit lineDashOffset globalAlpha textAlign textBaseline
  imageSmoothingEnabled imageSmoothingQuality`;
/** A hidden canvas keeps every command until it is shown, so one that goes on drawing is a leak. */
const MAX_HIDDEN_COMMANDS = 100_000;

const NativePath = globalThis.Path2D;
const natives = new WeakMap<object, unknown>();

/** A path turns its vp into px as it is built, so it keeps its size in px when the density changes. */
const pathDensities = new WeakMap<object, number>();

function unwrap(value: unknown): unknown {
  const native = natives.get(value as object) ?? value;
  const built = pathDensities.get(value as object);
  if (built === undefined || built === density.peek()) return native;
  const scaled = new NativePath();
  scaled.addPath(native as globalThis.Path2D, new DOMMatrix().scale(built / density.peek()));
  return scaled;
}

export class Path2D {
  constructor(source?: string | Path2D) {
    const path = new NativePath();
    // The numbers of an SVG path string are px on a device, though every method takes vp.
    const scale = typeof source === 'string' ? 1 / density.peek() : 1;
    if (source) path.addPath(new NativePath(unwrap(source) as string), new DOMMatrix().scale(scale));
    const methods = [...PATH_METHODS, 'addPath'].map((name) => [
      name,
      (...args: unknown[]) => (path as unknown as Members)[name](...args.map(unwrap)),
    ]);
    const wrapper = strict('Path2D', Object.assign(this, Object.fromEntries(methods)));
    natives.set(wrapper, path);
    pathDensities.set(wrapper, density.peek());
    return wrapper;
  }
}

function gradient(native: CanvasGradient): object {
  const wrapper = strict('CanvasGradient', {
    addColorStop: (offset: number, stop: Value) => native.addColorStop(offset, color(stop)),
  });
  natives.set(wrapper, native);
  return wrapper;
}

function paint(value: Value): unknown {
  if (typeof value !== 'object') return color(value);
  return natives.get(value) ?? lacks('a Resource as a Canvas colour, as ArkUI does');
}

function font(value: string): string {
  const [, style = '', weight = 'normal', size, family] =
    /^(?:(normal|italic) )?(?:(\w+) )?([\d.]+(?:vp|px))(?: (.+))?$/.exec(value) ?? lacks(`the Canvas font "${value}"`);
  const families = family === 'monospace' || family === 'serif' ? family : getComputedStyle(document.body).fontFamily;
  return `${style} ${fontWeight(weight)} ${length(size)}px ${families}`;
}

const PROPERTIES: Record<string, (value: never) => unknown> = {
  ...Object.fromEntries(PLAIN_PROPERTIES.split(/\s+/).map((name) => [name, (value: unknown) => value])),
  globalCompositeOperation: String,
  fillStyle: paint,
  strokeStyle: paint,
  font,
  shadowColor: color,
  shadowBlur: (blur: number) => length(`${blur}px`) * devicePixelRatio,
  shadowOffsetX: (offset: number) => offset * devicePixelRatio,
  shadowOffsetY: (offset: number) => offset * devicePixelRatio,
};

let commands = 0;

/** How many methods have been called, and properties set, on every context so far. */
export function canvasCalls(): number {
  return commands;
}

/** Resolves once no Canvas has been drawn on for a few frames, or after two seconds of an animation that goes on. */
export async function canvasesAtRest(): Promise<void> {
  for (let waits = 0, seen = -1; waits < 30 && seen !== commands; waits++) {
    seen = commands;
    await new Promise((resolve) => setTimeout(resolve, 70));
  }
}

/** A context's pixels, and the one Canvas that shows them unless they are off screen. */
class Surface {
  readonly element: HTMLCanvasElement = document.createElement('canvas');
  readonly native: Native = this.element.getContext('2d')!;
  widget?: Widget;
  size: Size = [0, 0];
  density = 0;
  private hiddenCommands = 0;

  command(): Native {
    commands++;
    this.hiddenCommands = this.element.closest('[hidden]') ? this.hiddenCommands + 1 : 0;
    if (this.hiddenCommands > MAX_HIDDEN_COMMANDS) throw new Error('Drawing on a hidden Canvas piles up in memory');
    return this.native;
  }

  resetTransform(): void {
    this.native.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  }

  clear(): void {
    [this.element.width, this.element.height] = this.size.map((side) => Math.round(side * devicePixelRatio));
    this.resetTransform();
    this.native.font = font('14px');
  }
}

const surfaces = new WeakMap<object, Surface>();

/** Gives `context` what the contexts on and off the screen share. */
function equip(context: object, surface: Surface): void {
  const { native } = surface;
  for (const name of METHODS) {
    const call = (...args: unknown[]): unknown => (surface.command() as unknown as Members)[name](...args.map(unwrap));
    Object.assign(context, { [name]: call });
  }
  for (const [name, convert] of Object.entries(PROPERTIES)) {
    // A device keeps these in its drawing thread, and gives nothing back.
    Object.defineProperty(context, name, {
      get: () => lacks(`reading a Canvas's ${name}, as ArkUI does`),
      set: (value) => {
        Reflect.set(surface.command(), name, convert(value as never));
      },
    });
  }
  Object.assign(context, {
    reset: () => surface.clear(),
    resetTransform: () => surface.resetTransform(),
    setTransform: (...matrix: Parameters<Native['transform']>) => {
      surface.resetTransform();
      surface.command().transform(...matrix);
    },
    createLinearGradient: (...args: Parameters<Native['createLinearGradient']>) =>
      gradient(surface.command().createLinearGradient(...args)),
    createRadialGradient: (...args: Parameters<Native['createRadialGradient']>) =>
      gradient(surface.command().createRadialGradient(...args)),
    drawImage: (bitmap: object, ...numbers: number[]) => drawImage(surface.command(), bitmap, ...numbers),
    toDataURL: (type?: string) => native.canvas.toDataURL(type),
  });
}

export class CanvasRenderingContext2D {
  constructor() {
    const surface = new Surface();
    equip(this, surface);
    Object.defineProperties(this, { width: { get: () => surface.size[0] }, height: { get: () => surface.size[1] } });
    const context = strict('CanvasRenderingContext2D', this);
    surfaces.set(context, surface);
    return context;
  }
}

export class OffscreenCanvasRenderingContext2D {
  declare readonly transferToImageBitmap: () => object;

  constructor(width: number, height: number) {
    if (!(width >= 1 && height >= 1)) throw new Error(`An offscreen Canvas of ${width} by ${height} vp holds nothing`);
    const surface = new Surface();
    surface.size = [width, height];
    surface.density = density.peek();
    surface.clear();
    equip(this, surface);
    Object.assign(this, { transferToImageBitmap: () => copyOf(surface.element, surface.density) });
    return strict('OffscreenCanvasRenderingContext2D', this);
  }
}

export class OffscreenCanvas {
  constructor(width: number, height: number) {
    const context = new OffscreenCanvasRenderingContext2D(width, height);
    const { transferToImageBitmap } = context;
    return strict('OffscreenCanvas', { width, height, getContext: () => context, transferToImageBitmap });
  }
}

function attach(widget: Widget, context: CanvasRenderingContext2D): void {
  const surface = surfaces.get(context) ?? lacks('a Canvas without a context');
  if (surface.widget === widget) return;
  if (surface.widget || widget.content) throw new Error('A context serves one Canvas, and a Canvas has one context');
  surface.widget = widget;
  surface.size = [0, 0];
  surface.element.className = 'content';
  surfaces.set(widget, surface);
  widget.content = surface.element;
  widget.element.prepend(surface.element);
  widget.onDispose(() => (surface.widget = undefined));
}

export const Canvas: Component = {
  // The only child is the tree that `accessibilityVirtualNode` gives to screen readers.
  children: 1,
  update: attach,
  attributes: {
    ...handlers('onReady'),
    focusable: () => {},
    accessibilityVirtualNode: (widget, builder: () => void) => {
      widget.keep();
      widget.build(builder);
    },
  },
  measure: (widget, constraint) => {
    const size = both((axis) => room(constraint, axis));
    measureStack(widget, { ...constraint, exact: size });
    return size;
  },
  arrange: (widget, size) => {
    arrangeStack(widget, size);
    widget.items[0]?.element.classList.add('virtual');
    const surface = surfaces.get(widget)!;
    if (size.join() === surface.size.join() && surface.density === density.peek()) return;
    surface.size = size;
    surface.density = density.peek();
    surface.clear();
    afterLayout(() => widget.handlers.onReady?.());
  },
};
