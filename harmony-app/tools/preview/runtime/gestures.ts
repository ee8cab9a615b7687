// Gestures as values: what `TapGesture()` and its kin return, and the attributes that bind them.
import { choose, only, strict } from './strict.ts';
import type { Attribute } from './widget.ts';

export interface GestureEvent {
  offsetX: number;
  offsetY: number;
}
export type Phase = 'onAction' | 'onActionStart' | 'onActionUpdate' | 'onActionEnd' | 'onActionCancel';
type Rank = 'priority' | 'normal' | 'parallel';

export type Gesture = Record<Phase, (handler: (event: GestureEvent) => void) => Gesture> & {
  kind: 'tap' | 'hold' | 'pan';
  rank: Rank;
  /** A hold's time in ms, or a pan's distance in vp. */
  threshold: number;
  /** How far a drag has gone in the directions that a pan accepts. */
  progress: (x: number, y: number) => number;
  handlers: Partial<Record<Phase, (event: GestureEvent) => void>>;
};

const PHASES: Phase[] = ['onAction', 'onActionStart', 'onActionUpdate', 'onActionEnd', 'onActionCancel'];
const DIRECTIONS: Record<string, Gesture['progress']> = {
  All: Math.hypot,
  Horizontal: (x, y) => (Math.abs(x) >= Math.abs(y) ? Math.abs(x) : 0),
  Vertical: (x, y) => (Math.abs(y) >= Math.abs(x) ? Math.abs(y) : 0),
};

function gesture(kind: Gesture['kind'], threshold: number, direction: string = 'All'): Gesture {
  const handlers: Gesture['handlers'] = {};
  const binders = PHASES.map((phase) => [phase, (handler: () => void) => ((handlers[phase] = handler), made)]);
  const progress = choose('the PanDirection', DIRECTIONS, direction);
  const made: Gesture = strict(kind, {
    kind,
    rank: 'normal',
    threshold,
    progress,
    handlers,
    ...Object.fromEntries(binders),
  });
  return made;
}

/** Only one finger, one tap and no repeat are simulated. */
function single(name: string, options: Record<string, unknown> = {}, ...known: string[]): void {
  const defaults: Record<string, unknown> = { fingers: 1, count: 1, repeat: false };
  only(name, Object.fromEntries(Object.entries(options).filter(([key, value]) => defaults[key] !== value)), ...known);
}

export function TapGesture(options?: Record<string, number>): Gesture {
  single('TapGesture', options);
  return gesture('tap', 0);
}

export function LongPressGesture(options?: { duration?: number }): Gesture {
  single('LongPressGesture', options, 'duration');
  return gesture('hold', options?.duration ?? 500);
}

export function PanGesture(options?: { direction?: string; distance?: number }): Gesture {
  single('PanGesture', options, 'direction', 'distance');
  return gesture('pan', options?.distance ?? 5, options?.direction);
}

export function GestureGroup(mode: string, ...members: (Gesture | Gesture[])[]): Gesture[] {
  const rank = choose<Rank>('the GestureMode', { Exclusive: 'normal', Parallel: 'parallel' }, mode);
  return members.flat().map((member) => Object.assign(member, { rank }));
}

export function bind(rank: Rank): Attribute {
  return (widget, given: Gesture | Gesture[]) => {
    for (const each of [given].flat()) widget.gestures.push(rank === 'normal' ? each : Object.assign(each, { rank }));
  };
}
