// Poses, and the parts that creatures share. A creature faces right, with its feet at the origin.
import { GOLD, INK, ORANGE, PINK, WHITE, WINE, YELLOW } from './palette.ts';
import { chip, dot, ellipse, glow, group, join, line, move, oval, paint, scale, solid, turn } from './pen.ts';
import type { Part, Parts } from './pen.ts';

/** The frames of a creature's sheet, left to right. */
export const POSES = ['idle', 'windUp', 'strike', 'hit', 'stunned', 'asleep', 'dead'] as const;

export type Pose = (typeof POSES)[number];

export interface Creature {
  draw: (pose: Pose) => Parts;
  /** How it lies when dead: on its side, on its back, in a heap, or as its own drawing has it. */
  falls: 'over' | 'belly-up' | 'flat' | 'as-drawn';
}

export const isFierce = (pose: Pose): boolean => pose === 'windUp' || pose === 'strike';

/** One value for the wind-up, one for the strike, and one for every other pose. */
export const by = <T>(pose: Pose, rest: T, windUp: T, strike: T): T =>
  pose === 'windUp' ? windUp : pose === 'strike' ? strike : rest;

/** The creature with its whole body leaning, squashed or fallen as the pose asks. */
export function posed(creature: Creature, pose: Pose): Part {
  const body = creature.draw(pose);
  switch (pose) {
    case 'idle':
      return join(body);
    case 'windUp':
      return group('transform="skewX(5) scale(1.02)"', body);
    case 'strike':
      return group('transform="translate(-6 0) skewX(-10) scale(1.04 0.95)"', body);
    case 'hit':
      return group('transform="translate(4 0) skewX(12) scale(1.06 0.92)"', body);
    case 'stunned':
      return turn(-9, 0, -10, scale(1, 0.92, body));
    case 'asleep':
      return scale(1.03, 0.84, body);
    case 'dead':
      if (creature.falls === 'as-drawn') return join(body);
      if (creature.falls === 'flat') return scale(1.12, 0.5, body);
      return creature.falls === 'over'
        ? move(36, -24, turn(-86, 0, 0, scale(0.72, 0.85, body)))
        : move(0, -58, scale(0.95, -0.72, body));
  }
}

export interface Eye {
  /** It shines in this colour, out of a dark socket or hood. */
  shine?: string;
  /** It has no white, like a doll's. */
  bead?: boolean;
  /** It scowls even at rest. */
  mean?: boolean;
}

/** `side` is 1 for an eye whose brow slopes down to the right, and -1 for the other. */
export function eye(pose: Pose, x: number, y: number, radius: number, look: Eye = {}, side = 1): Part {
  const r = radius;
  const stroke = (path: string): Part => line(`M${x} ${y}${path}`, Math.max(2.4, r * 0.45), look.shine ?? INK);
  if (pose === 'dead')
    return stroke(`m${-r * 0.8} ${-r * 0.8}l${r * 1.6} ${r * 1.6}m0 ${-r * 1.6}l${-r * 1.6} ${r * 1.6}`);
  if (pose === 'asleep') return stroke(`m${-r} 0q${r} ${r} ${2 * r} 0`);
  if (pose === 'hit')
    return stroke(`m${-r * side * 0.8} ${-r * 0.7}l${r * side * 1.5} ${r * 0.7}l${-r * side * 1.5} ${r * 0.7}`);
  if (pose === 'stunned') {
    return join(chip(WHITE, ellipse(x, y, r * 1.1)), dot(INK, x + side * r * 0.35, y + side * r * 0.4, r * 0.35));
  }
  const scowls = isFierce(pose) || look.mean === true;
  const [outer, inner] = [x - side * r * 1.1, x + side * r * 1.1];
  const shape = scowls
    ? `M${outer} ${y - r}L${inner} ${y - r * 0.1}Q${inner} ${y + r * 1.1} ${x} ${y + r * 1.05}Q${outer - side * r * 0.2} ${y + r} ${outer} ${y - r}Z`
    : ellipse(x, y, look.bead ? r * 0.8 : r, r * 1.1);
  if (look.shine !== undefined)
    return join(isFierce(pose) && glow(look.shine, x, y, r * 2.8), paint(look.shine, shape));
  const brow = scowls && line(`M${outer - side} ${y - r * 1.2}L${inner + side} ${y - r * 0.1}`, 2.8);
  if (look.bead) return join(paint(INK, shape), dot(WHITE, x + r * 0.2, y - r * (scowls ? -0.1 : 0.4), r * 0.32), brow);
  return join(chip(WHITE, shape), dot(INK, x + r * 0.25, y + r * 0.2, r * 0.52, r * 0.62), brow);
}

/** Two eyes, each `gap` from a point between them. */
export const eyes = (pose: Pose, x: number, y: number, gap: number, radius: number, look: Eye = {}): Part =>
  join(eye(pose, x - gap, y, radius, look), eye(pose, x + gap, y, radius, look, -1));

/** A mouth that reaches `half` to either side. It gapes in a fight. */
export function mouth(pose: Pose, x: number, y: number, half: number, fangs = false): Part {
  const depth = isFierce(pose) ? half * 1.5 : pose === 'idle' || pose === 'asleep' ? 0 : half * 0.8;
  const fang = (at: number): Part =>
    paint(WHITE, `M${at - half * 0.24} ${y + 0.6}h${half * 0.48}l${-half * 0.24} ${half * 0.62}Z`);
  const gape = `M${x - half} ${y}H${x + half}q${-half * 0.2} ${depth} ${-half} ${depth}t${-half} ${-depth}Z`;
  return join(
    depth === 0
      ? line(`M${x - half} ${y - 1}q${half} ${half * 0.45} ${2 * half} 0`)
      : [paint(INK, gape), dot(isFierce(pose) ? PINK : WINE, x, y + depth * 0.72, half * 0.42, depth * 0.2)],
    fangs && [fang(x - half * 0.55), fang(x + half * 0.55)],
  );
}

export const feet = (color: string, gap = 11, size = 8): Part =>
  join(oval(color, -gap, -4, size, 5.5), oval(color, gap + 1, -4, size, 5.5));

/** What a hand at this point holds, drawn upright about the origin: raised in the wind-up, brought down in the strike. */
export function wield(pose: Pose, x: number, y: number, hand: string, ...held: Parts[]): Part {
  const isLimp = pose === 'stunned' || pose === 'asleep';
  const [right, down, degrees] = isLimp ? [-5, 8, 32] : by(pose, [0, 0, 10], [8, -22, -10], [-14, 2, 72]);
  return move(x + right, y + down, turn(degrees, 0, 0, held, oval(hand, 0, 0, 6.5)));
}

/** A flame that stands on a point. */
export function flame(x: number, y: number, height: number, colors = [ORANGE, GOLD, YELLOW]): Part {
  const tongue =
    'M0 0C-34 0-46-30-30-56C-28-46-22-42-18-42C-22-66-8-88 8-100C6-78 22-70 28-54C32-58 34-64 34-68C52-36 38 0 0 0Z';
  const layers = colors.map((color, index) => scale(1 - index * 0.3, 1 - index * 0.3, paint(color, tongue)));
  return move(
    x,
    y,
    glow(colors[0] ?? ORANGE, 0, -height * 0.4, height * 0.85, 0.5),
    scale(height / 100, height / 100, layers),
  );
}

/** A robe or a tunic, from the shoulders to the ankles. */
export const robe = (color: string, half: number, top: number, ...markings: Parts[]): Part =>
  solid(
    color,
    `M${-half * 0.62} ${top}H${half * 0.62}Q${half} ${top + 10} ${half} -9Q0 -1 ${-half} -9Q${-half} ${top + 10} ${-half * 0.62} ${top}Z`,
    markings,
  );
