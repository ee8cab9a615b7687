// The tiles of a biome. A tile reaches 50 units to each side of the origin, and is painted a little beyond.
import type { Biome } from './biomes.ts';
import {
  BARK,
  BLUE,
  BONE,
  BROWN,
  COAL,
  GOLD,
  GREEN,
  ICE,
  INK,
  IRON,
  ORANGE,
  PINE,
  RED,
  SKY,
  STEEL,
  WHITE,
  YELLOW,
  light,
  mix,
  shade,
} from './palette.ts';
import {
  chip,
  clipped,
  dot,
  ellipse,
  glow,
  limb,
  line,
  move,
  outlined,
  oval,
  paint,
  rectangle,
  rim,
  solid,
  star,
} from './pen.ts';
import type { Part, Parts } from './pen.ts';
import { flame } from './rig.ts';

/**
 * A pool or a wall is put together from quarters of these five forms. A quarter's form is the count of its like
 * neighbours: 1 for the one beside it, 2 for the one above or below it, and 1 more if the corner between is alike too.
 */
function forms(margin: number, radius: number): string[] {
  const edge = 50 - margin;
  return [
    rectangle(-edge, -edge, 2 * edge, 2 * edge, radius),
    rectangle(-99, -edge, 198, 2 * edge),
    rectangle(-edge, -99, 2 * edge, 198),
    `M${-edge} -99H${edge}V${-edge}H99V${edge}H${edge}V99H${-edge}V${edge}H-99V${-edge}H${-edge}Z`,
    rectangle(-99, -99, 198, 198),
  ];
}

const DEPTHS = '#050309';

const shadow = (y: number, half: number): Part => paint(INK, ellipse(0, y, half, half * 0.3), 0.45);

function floor(biome: Biome, color: string, litter: Parts): Parts {
  const slab = rectangle(-48, -48, 96, 96, 7);
  return [
    paint(mix(biome.floor, INK, 0.5), rectangle(-60, -60, 120, 120)),
    paint(color, slab),
    clipped(slab, biome.paving(color), litter, rim(light(color, 0.07), slab, 2.5), rim(mix(color, INK, 0.2), slab, -3)),
  ];
}

function wall(biome: Biome, shape: string, form: number): Parts {
  const face = rectangle(-60, 12, 120, 48);
  return [
    paint(biome.wall, shape),
    clipped(
      shape,
      biome.top(biome.wall),
      rim(light(biome.wall, 0.3), shape, 5),
      form < 2 && [
        paint(shade(mix(biome.wall, INK, 0.3), 0.35), face),
        line('M-60 11H60', 2.6, light(biome.wall, 0.3)),
        biome.face(biome.wall),
      ],
    ),
    line(shape, 4),
  ];
}

/** Sunk into the floor: the far bank shows, and a shore runs around it. */
function pool(shape: string, surface: string, shore: string, bank: string, depth: number, ...markings: Parts[]): Parts {
  return [
    paint(surface, shape),
    clipped(shape, markings, line(shape, 9, shore, 0.6), rim(shore, shape, depth + 3.5), rim(bank, shape, depth)),
    line(shape, 2.6),
  ];
}

const water = (biome: Biome, shape: string): Parts =>
  pool(
    shape,
    mix(BLUE, INK, 0.3),
    mix(SKY, BLUE, 0.25),
    mix(biome.floor, INK, 0.4),
    7,
    line('M-32 -12q6 -7 12 0q6 7 12 0M6 22q6 -7 12 0q6 7 12 0', 3, SKY, 0.75),
    dot(SKY, 24, -16, 2.2),
    dot(SKY, -20, 24, 1.8),
  );

/** Streaks that leave the tile where they came in, so that a pool flows as one. */
const FLOW = 'M-50 -18Q-25 -38 0 -18T50 -18M-50 26Q-25 46 0 26T50 26';

const lava = (biome: Biome, shape: string): Parts =>
  pool(
    shape,
    mix(ORANGE, RED, 0.45),
    mix(RED, INK, 0.45),
    mix(biome.floor, INK, 0.45),
    10,
    line(FLOW, 22, ORANGE),
    line(FLOW, 9, GOLD),
    line(FLOW, 3, YELLOW),
    paint(mix(RED, INK, 0.45), 'M-38 2L-28 -8L-12 -4L-8 8L-22 16ZM18 -42L32 -44L38 -34L24 -30Z'),
    line(ellipse(24, 4, 4), 2.2, YELLOW),
  );

/** The far side shows as courses of stone that fade into the dark, and the floor's edge is broken. */
const pit = (biome: Biome, shape: string, form: number): Parts => {
  const side = (dark: number): string => mix(shade(biome.wall, 0.35), DEPTHS, dark);
  return [
    line(shape, 9, light(biome.floor, 0.22)),
    paint(DEPTHS, shape),
    clipped(
      shape,
      [0.88, 0.72, 0.5, 0.2].map((dark, index) => rim(side(dark), shape, 52 - index * 13)),
      line('M-22 -46V-31M20 -46V-31M0 -31V-18M-36 -31V-18M36 -31V-18M-18 -18V-5M22 -18V-5', 2.4, DEPTHS, 0.7),
    ),
    line(shape, 2.6),
    form < 2 && chip(light(biome.floor, 0.14), 'M-30 47L-25 36L-14 34L-8 47ZM14 47L20 39L28 47ZM2 -47L7 -38L16 -47Z'),
  ];
};

const ice = (biome: Biome, shape: string): Parts => [
  paint(mix(biome.floor, mix(SKY, ICE, 0.3), 0.6), shape),
  clipped(shape, line('M-34 8L-4 -26M-22 14L-8 -2M10 32L34 6', 4, WHITE, 0.6), line(shape, 7, ICE, 0.8)),
];

const tuft = (x: number, y: number, color: string): Parts =>
  move(x, y, chip(color, 'M-13 0L-18 -20L-8 -11L-5 -29L2 -12L11 -26L10 -9L19 -16L13 0Q0 4 -13 0Z'));

const SPIKES = [
  [-20, -12],
  [20, -12],
  [0, 8],
  [-20, 28],
  [20, 28],
];

export const spikes = (height: number): Parts =>
  SPIKES.map(([x = 0, y = 0]) => [
    chip(STEEL, `M${x - 7} ${y}L${x} ${y - height}L${x + 7} ${y}Q${x} ${y + 4} ${x - 7} ${y}Z`),
    paint(WHITE, `M${x - 7} ${y}L${x} ${y - height}V${y + 2}Z`, 0.6),
  ]);

const plate = (color: string, height: number): Parts => [
  solid(color, rectangle(-39, -36, 78, 76, 6)),
  SPIKES.map(([x = 0, y = 0]) => dot(INK, x, y - 1, 10, 6.5)),
  spikes(height),
];

export const keg: Parts = [
  solid(
    RED,
    'M-24 -28H24Q36 2 25 34Q0 43 -25 34Q-36 2 -24 -28Z',
    line('M-32 -16Q0 -6 32 -16M-32 23Q0 33 32 23', 6, COAL),
  ),
  oval(BROWN, 0, -28, 24, 8),
  paint(YELLOW, star(0, 8, 8, 14, 7.5)),
  limb(BONE, 3, 'M0 -29Q0 -42 10 -42'),
];

const brazier: Parts = [
  limb(IRON, 6, 'M-12 16L-22 38M12 16L22 38M0 16V40'),
  flame(0, 4, 52),
  solid(IRON, 'M-30 -2H30Q26 22 0 22T-30 -2Z'),
  limb(GOLD, 5, 'M-30 -2H30'),
];

const coil: Parts = [
  solid(IRON, 'M-18 22H18L26 40H-26Z'),
  chip(COAL, rectangle(-8, -16, 16, 40)),
  limb(ORANGE, 6.5, 'M-19 16H19M-16 5H16M-13 -6H13'),
  glow(SKY, 0, -26, 30),
  oval(ICE, 0, -27, 14),
  line('M-18 -30l-9 -6l1 10l-11 -4M18 -30l9 -6l-1 10l11 -4', 3, YELLOW),
];

/** Shut stairs are part of the floor, and as quiet. */
const hatch = (biome: Biome): Parts => [
  paint(mix(biome.floor, INK, 0.35), rectangle(-33, -33, 66, 66, 5)),
  line('M-22 -18H22M-17 -3H17M-12 11H12M-7 23H7', 7, light(biome.floor, 0.1)),
  line(rectangle(-33, -33, 66, 66, 5), 3, light(biome.floor, 0.14)),
];

const cracks =
  'M-2 2L-18 -14L-22 -32L-36 -42M-2 2L16 -10L26 -8L42 -24M-2 2L6 20L-2 30L4 44M-2 2L-24 12L-42 8M6 20L30 26L40 38M16 -10L12 -34';

/** Every tile of a biome, by name. A name ends in a number where there are several forms. */
export function tiles(biome: Biome): Record<string, Parts> {
  const [some, other] = biome.litter(biome.floor);
  const dark = mix(biome.floor, INK, 0.13);
  const numbered = (name: string, all: Parts[]): [string, Parts][] =>
    all.map((parts, index) => [`${name}-${index}`, parts]);
  const drawings: [string, Parts][] = [
    ...numbered('floor', [
      floor(biome, biome.floor, false),
      floor(biome, dark, false),
      floor(biome, biome.floor, some),
      floor(biome, dark, other),
    ]),
    ...numbered(
      'wall',
      forms(2, 7).map((shape, form) => wall(biome, shape, form)),
    ),
    ...numbered(
      'water',
      forms(4, 20).map((shape) => water(biome, shape)),
    ),
    ...numbered(
      'lava',
      forms(4, 18).map((shape) => lava(biome, shape)),
    ),
    ...numbered(
      'pit',
      forms(6, 7).map((shape, form) => pit(biome, shape, form)),
    ),
    ...numbered(
      'ice',
      forms(3, 16).map((shape) => ice(biome, shape)),
    ),
    [
      'grass',
      [
        paint(PINE, rectangle(-47, -47, 94, 94, 16), 0.55),
        tuft(-22, -14, PINE),
        tuft(22, -8, mix(PINE, GREEN, 0.6)),
        tuft(-2, 16, PINE),
        tuft(-25, 38, mix(PINE, GREEN, 0.6)),
        tuft(24, 40, mix(PINE, GREEN, 0.35)),
      ],
    ],
    ['stairs', hatch(biome)],
    ['trap', plate(mix(IRON, biome.floor, 0.55), 10)],
    ['armed-trap', plate(mix(GOLD, BARK, 0.4), 22)],
    [
      'cracked',
      [
        move(0, 2, line(cracks, 4, light(biome.floor, 0.2))),
        line(cracks, 4, DEPTHS),
        paint(DEPTHS, star(-2, 2, 5, 13, 6)),
      ],
    ],
    ['barrel', [shadow(38, 34), outlined(keg)]],
    ['brazier', [shadow(40, 32), outlined(brazier)]],
    ['coil', [shadow(40, 34), outlined(coil)]],
    ['light', glow(ORANGE, 0, 0, 50, 0.42)],
    ['dark', glow(INK, 0, 0, 50, 0.7)],
  ];
  return Object.fromEntries(drawings);
}
