// What sets each biome apart: its floor and its walls. A tile reaches 50 units to each side of the origin.
import {
  BONE,
  BROWN,
  GOLD,
  GREEN,
  ICE,
  INK,
  OLIVE,
  ORANGE,
  PINK,
  SKY,
  TEAL,
  VIOLET,
  WHITE,
  light,
  mix,
  shade,
} from './palette.ts';
import { chip, dot, ellipse, glow, limb, line, paint, rectangle, star } from './pen.ts';
import type { Parts } from './pen.ts';

export interface Biome {
  /** Dark and dull, so that whatever stands on it is brighter. */
  floor: string;
  wall: string;
  /** The pattern of every floor tile. */
  paving: (floor: string) => Parts;
  /** What lies on a few of them. */
  litter: (floor: string) => [Parts, Parts];
  /** The top of a wall, which must join up with itself. */
  top: (wall: string) => Parts;
  /** A wall's face, from y = 12 down. */
  face: (wall: string) => Parts;
}

const seam = (floor: string, path: string): Parts => line(path, 2, mix(floor, INK, 0.3));
const faint = (floor: string, color: string, share = 0.3): string => mix(floor, color, share);
const bricks = (wall: string): Parts =>
  line('M-60 30H60M-25 12V30M25 12V30M0 30V50M-50 30V50M50 30V50', 2.2, shade(wall, 0.78));

const crypt: Biome = {
  floor: '#34364c',
  wall: '#7b7f9e',
  paving: (floor) => seam(floor, 'M-47 14l12 -3l5 6M47 -22l-9 2l-4 -7'),
  litter: (floor) => [
    [line('M-8 26L20 14', 5, faint(floor, BONE)), line('M-11 23l3 7M20 10l3 7', 6, faint(floor, BONE))],
    line(
      'M-46 -46L-12 -36M-46 -46L-22 -22M-46 -46L-36 -12M-8 -46Q-14 -40 -12 -36Q-22 -32 -22 -22Q-32 -22 -36 -12Q-40 -14 -46 -8M-26 -46Q-30 -30 -46 -26',
      1.4,
      faint(floor, BONE),
    ),
  ],
  top: (wall) => line('M-60 -18H60M-14 -60V-18M18 -18V12M-14 12V60', 2.2, shade(wall, 0.35)),
  face: (wall) => [
    bricks(wall),
    paint(INK, 'M-13 46V28A13 12 0 0 1 13 28V46Z', 0.75),
    paint(faint(wall, BONE, 0.7), ellipse(0, 33, 8, 7.5) + rectangle(-5, 37, 10, 7, 2)),
    paint(INK, ellipse(-3.4, 34, 2.2) + ellipse(3.4, 34, 2.2)),
  ],
};

const leaves = (color: string, places: number[][]): Parts =>
  places.map(([x = 0, y = 0]) => line(`M${x - 8} ${y}q4 7 8 2q4 5 8 -2`, 2.6, color));

const garden: Biome = {
  floor: '#3b392e',
  wall: '#3c8455',
  paving: (floor) => [
    dot(faint(floor, BONE, 0.07), -22, 20, 8, 5),
    dot(faint(floor, BONE, 0.07), 26, -24, 6, 4),
    paint(faint(floor, GREEN, 0.16), 'M-47 -47H-14Q-18 -34 -32 -34Q-36 -22 -47 -22Z'),
  ],
  litter: (floor) => [
    paint(faint(floor, ORANGE, 0.26), 'M6 28Q8 12 26 14Q24 30 6 28ZM-24 -6Q-30 -18 -16 -24Q-12 -12 -24 -6Z'),
    [
      paint(faint(floor, PINK, 0.4), star(22, 22, 5, 8, 5) + star(32, 8, 5, 5, 3)),
      dot(faint(floor, GOLD, 0.5), 22, 22, 2.6),
    ],
  ],
  top: (wall) => [
    leaves(shade(wall), [
      [-24, -28],
      [14, -34],
      [28, -8],
      [-6, -8],
      [-28, 2],
      [-20, 30],
      [22, 32],
    ]),
    [
      [-8, -30],
      [24, -22],
      [-26, -12],
    ].map(([x = 0, y = 0]) => [paint(PINK, star(x, y, 5, 6.5, 4)), dot(GOLD, x, y, 2)]),
  ],
  face: (wall) => [
    paint(wall, 'M-60 8H60V12q-10 12 -20 0q-10 12 -20 0q-10 12 -20 0q-10 12 -20 0q-10 12 -20 0q-10 12 -20 0Z'),
    leaves(shade(wall, 0.75), [
      [-28, 28],
      [2, 34],
      [30, 27],
    ]),
  ],
};

const cistern: Biome = {
  floor: '#27403f',
  wall: '#5f8c86',
  paving: (floor) => line('M0 -47V47M-47 0H47', 1.6, mix(floor, INK, 0.16)),
  litter: (floor) => [
    [dot(mix(floor, INK, 0.3), 23, 23, 15), line('M15 15v16M23 12v22M31 15v16', 3, faint(floor, BONE, 0.14))],
    paint(faint(floor, OLIVE, 0.2), 'M-47 47V14Q-36 16 -34 28Q-18 28 -14 47Z'),
  ],
  top: (wall) => [
    line('M-60 -20H60M0 -60V-20M-26 -20V60M26 -20V60', 2.2, shade(wall)),
    paint(OLIVE, 'M12 -46q14 -2 30 4q0 12 -12 10q-6 8 -10 -2q-10 0 -8 -12Z', 0.6),
  ],
  face: (wall) => [
    bricks(wall),
    limb(BROWN, 9, 'M-60 28H60'),
    chip(GOLD, rectangle(-30, 21, 6, 14, 2) + rectangle(24, 21, 6, 14, 2)),
    dot(SKY, 27, 42, 2.2, 3.2),
  ],
};

const glacier: Biome = {
  floor: '#2f4066',
  wall: '#b9d3ee',
  paving: (floor) =>
    paint(faint(floor, WHITE, 0.1), 'M-47 47V30Q-30 24 -20 36Q0 30 10 47ZM47 -47V-30Q34 -28 28 -40Q18 -38 14 -47Z'),
  litter: (floor) => [
    line('M20 -2v28M8 5l24 14M8 19l24 -14', 2.2, faint(floor, WHITE, 0.24)),
    [
      dot(faint(floor, WHITE, 0.2), -20, -14, 12, 5),
      dot(faint(floor, WHITE, 0.2), -8, -10, 9, 4),
      dot(faint(floor, WHITE), 24, 10, 2),
    ],
  ],
  top: (wall) => [
    line('M-34 -22q12 -8 22 0M6 -6q12 -8 26 0M-24 32q12 -8 22 0', 3, WHITE),
    dot(shade(wall, 0.15), 22, -30, 8, 3),
  ],
  face: (wall) => [
    paint(mix(SKY, INK, 0.42), 'M-60 12H60V60H-60Z'),
    line('M-26 26l-10 18M18 28l-8 16M26 28l-5 10', 3, SKY, 0.6),
    paint(wall, 'M-60 8H60V16H42L36 32L30 16H14L8 26L2 16H-8L-15 38L-22 16H-34L-39 27L-44 16H-60Z'),
  ],
};

const forge: Biome = {
  floor: '#3d3232',
  wall: '#7a655f',
  paving: (floor) =>
    [-37, 37].map((x) =>
      [-37, 37].map((y) => [dot(mix(floor, INK, 0.4), x, y + 1.4, 3.2), dot(faint(floor, BONE, 0.14), x, y, 2.8)]),
    ),
  litter: (floor) => [
    [
      line('M-20 -12H20M-20 0H20M-20 12H20', 5, mix(floor, INK, 0.45)),
      line('M-18 -11H18M-18 1H18M-18 13H18', 1.6, faint(floor, ORANGE, 0.3)),
    ],
    line('M-26 14l8 -8M-12 26l8 -8M-8 6l8 -8M6 18l8 -8M10 -6l8 -8', 3, faint(floor, BONE, 0.1)),
  ],
  top: (wall) => [
    line('M0 -60V60', 2.2, shade(wall)),
    [-34, -12, 12, 34].map((x) => [-34, 0].map((y) => dot(light(wall, 0.3), x, y, 2.8))),
  ],
  face: (wall) => [
    bricks(wall),
    glow(ORANGE, 0, 34, 30),
    paint(ORANGE, rectangle(-16, 23, 32, 18, 5)),
    paint(GOLD, rectangle(-13, 31, 26, 9, 3)),
    line('M-6 22v20M6 22v20', 3.4, shade(wall, 0.85)),
  ],
};

const abyss: Biome = {
  floor: '#382b52',
  wall: '#67519c',
  paving: (floor) => line('M0 -36L36 0L0 36L-36 0Z', 1.6, mix(floor, INK, 0.18)),
  litter: (floor) => [
    line('M0 -14V14M0 -4L10 -12M0 4L-10 -4', 2.6, faint(floor, VIOLET, 0.32)),
    paint(faint(floor, TEAL, 0.35), star(30, -30, 4, 7, 2) + star(-30, 32, 4, 5, 1.6)),
  ],
  top: (wall) => [
    line('M-60 -8L-28 -16L-20 -60M60 -8L30 4L20 60', 2.2, shade(wall)),
    glow(TEAL, 0, -16, 34, 0.45),
    chip(mix(TEAL, wall, 0.35), 'M-8 2L-22 -12L-22 -24L-11 -19ZM8 2L11 -16L23 -21L21 -9Z'),
    chip(TEAL, 'M-7 4L-9 -26L0 -39L9 -26L7 4Z'),
    paint(ICE, 'M-7 4L-9 -26L0 -39V4Z', 0.5),
  ],
  face: (wall) => [
    line('M-28 14L-20 32L-30 50M26 14L18 30L28 50', 2.2, shade(wall, 0.8)),
    line('M0 22v18M-6 28l12 6', 2.4, VIOLET),
  ],
};

export const BIOMES: Record<string, Biome> = { crypt, garden, cistern, glacier, forge, abyss };
