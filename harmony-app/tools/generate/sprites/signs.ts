// What the board says, as against what is on it. No two signs differ by colour alone.
import { skull } from './folk.ts';
import { BLUE, GOLD, GREEN, ICE, INK, ORANGE, PLUM, RED, SKY, TEAL, VIOLET, WHITE, YELLOW, mix } from './palette.ts';
import {
  chip,
  clipped,
  ellipse,
  glow,
  line,
  move,
  outlined,
  paint,
  pair,
  rectangle,
  scale,
  solid,
  star,
  turn,
} from './pen.ts';
import type { Parts } from './pen.ts';
import { web } from './things.ts';

const CELL = rectangle(-45, -45, 90, 90, 8);
const ALARM = '#ff4545';
const steps = (count: number): number[] => Array.from({ length: count }, (_, index) => index - (count - 1) / 2);

/** A line with a dark edge, which shows on anything. */
const edged = (path: string, width: number, color: string): Parts => [
  line(path, width + 4.5),
  line(path, width, color),
];

const corners = (color: string, width: number): Parts =>
  [0, 90, 180, 270].map((degrees) => turn(degrees, 0, 0, edged('M-45 -24V-45H-24', width, color)));

const CELLS: Record<string, Parts> = {
  'danger-attack': [
    paint(ALARM, CELL, 0.36),
    clipped(
      CELL,
      steps(7).map((at) => line(`M${at * 28 - 50} 50l100 -100`, 8, ALARM, 0.5)),
    ),
    edged(CELL, 4.5, ALARM),
  ],
  'danger-blast': [
    paint(ALARM, CELL, 0.3),
    clipped(
      CELL,
      steps(4).map((x) => steps(4).map((y) => paint(ORANGE, ellipse(x * 22, y * 22, 5), 0.75))),
    ),
    edged(CELL, 4.5, ALARM),
  ],
  'danger-trap': [paint(ALARM, CELL, 0.2), edged(CELL, 4.5, ALARM)],
  'danger-fire': [paint(ORANGE, CELL, 0.25), edged(CELL, 4.5, ALARM)],
  reach: [paint(SKY, CELL, 0.3), line(rectangle(-39, -39, 78, 78, 6), 3.5, ICE)],
  target: [
    edged(ellipse(0, 0, 36), 4.5, SKY),
    [0, 90, 180, 270].map((degrees) => turn(degrees, 0, 0, edged('M0 -45V-28', 4.5, WHITE))),
  ],
  focus: corners(WHITE, 5),
  advice: [edged(CELL, 5.5, GREEN), move(0, -36, outlined(chip(GREEN, star(0, 0, 5, 15, 7))))],
  shadow: paint(INK, ellipse(0, 36, 34, 10), 0.5),
  'hero-ring': [
    glow(WHITE, 0, 8, 56, 0.26),
    paint(INK, ellipse(0, 34, 40, 13), 0.5),
    edged(ellipse(0, 34, 41, 13), 4.5, mix(TEAL, WHITE, 0.55)),
  ],
};

/** They point right. */
const ARROWS: Record<string, Parts> = {
  'arrow-head': outlined(chip(YELLOW, 'M-13 -16L15 0L-13 16L-7 0Z')),
  'spell-head': outlined(chip(VIOLET, star(0, 0, 4, 16, 7))),
  'move-head': outlined(chip(ICE, 'M-13 -16L15 0L-13 16Z')),
  'step-head': [line('M-6 -11L6 0L-6 11', 9.5, INK, 0.7), line('M-6 -11L6 0L-6 11', 5, mix(WHITE, INK, 0.2))],
};

const dizzy = (x: number, y: number, radius: number): Parts =>
  outlined(chip(YELLOW, star(x, y, 5, radius, radius * 0.48)), 2.4);

/** Laid over a creature's cell. */
const STATES: Record<string, Parts> = {
  stunned: [line(ellipse(0, -38, 28, 7), 2.6, WHITE, 0.85), dizzy(-26, -38, 10), dizzy(4, -31, 8), dizzy(22, -44, 9)],
  asleep: [edged('M8 -30h11l-11 12h11', 3.6, ICE), edged('M26 -49h15l-15 16h15', 4.4, ICE)],
  crown: outlined(solid(GOLD, 'M-42 -30L-46 -50L-37 -42L-31 -53L-25 -42L-16 -50L-20 -30Z'), 2.6),
  warded: [
    paint(TEAL, ellipse(0, -2, 48), 0.2),
    line(star(0, -2, 3, 50, 50), 3.4, TEAL),
    line('M-32 -18Q-28 -32 -14 -36', 4, WHITE, 0.8),
  ],
  shielded: [
    paint(SKY, ellipse(0, -2, 48), 0.14),
    line(ellipse(0, -2, 48), 3, SKY),
    line('M-36 -16Q-32 -34 -14 -40', 4, WHITE, 0.8),
  ],
  empowered: pair(0, edged('M32 -8l8 -9l8 9M32 6l8 -9l8 9', 3.6, GOLD)),
  hasted: edged('M-50 -22h16M-54 -8h16M-50 6h14', 3.4, TEAL),
  webbed: move(0, 18, scale(1.15, 0.75, web(WHITE))),
  summoning: [glow(VIOLET, 30, -34, 26), outlined(chip(VIOLET, star(30, -34, 5, 16, 7)), 2.6)],
};

const HEART = 'M0 20C-34 0 -24 -28 0 -14C24 -28 34 0 0 20Z';

/** Each stands behind a number. */
const BADGES: Record<string, Parts> = {
  heart: outlined(chip(mix(RED, PLUM, 0.3), HEART), 3),
  'hero-heart': outlined(chip(mix(GREEN, INK, 0.25), HEART), 3),
  damage: outlined(chip(YELLOW, star(0, 0, 10, 23, 17.5)), 2.6),
  turns: outlined([chip(PLUM, ellipse(0, 0, 17)), line(ellipse(0, 0, 16), 2.4, WHITE)], 2.6),
  loss: outlined([chip(BLUE, rectangle(-28, -17, 56, 34, 12)), line(rectangle(-28, -17, 56, 34, 12), 2.4, WHITE)], 2.6),
  skull: outlined(scale(0.95, 0.95, skull('dead', RED))),
};

/** Drawn rather than typed, so that they are the same on every device. */
const FIGURES: Record<string, string> = {
  '0': ellipse(0, 0, 5.5, 9),
  '1': 'M-4 -5L1 -9V9',
  '2': 'M-5 -5C-4 -11 6 -10 5 -4Q4 1 -5 9H6',
  '3': 'M-5 -7C2 -13 9 -3 -1 -1C10 0 4 14 -5 7',
  '4': 'M3 9V-9L-6 4H7',
  '5': 'M5 -9H-4L-5 -1C8 -6 9 14 -5 8',
  '6': 'M3 -9C-8 -6 -8 9 0 9C8 9 7 -4 -5 1',
  '7': 'M-5 -9H6L-2 9',
  '8': ellipse(0, -5, 4.4, 4) + ellipse(0, 4, 5.4, 5),
  '9': 'M-3 9C8 6 8 -9 0 -9C-8 -9 -7 4 5 -1',
  '-': 'M-4 0H4',
};

const figures = Object.entries(FIGURES).flatMap(([name, path]): [string, Parts][] => [
  [`light${name}`, edged(path, 4.2, WHITE)],
  [`dark${name}`, line(path, 4.8)],
]);

export const SIGNS: Record<string, Parts> = {
  ...CELLS,
  ...ARROWS,
  ...STATES,
  ...BADGES,
  ...Object.fromEntries(figures),
};
