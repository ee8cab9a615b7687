// Loot, missiles and bursts, each centred on the origin. A missile points right.
import { bomb, skull } from './folk.ts';
import { sword } from './heroes.ts';
import {
  BARK,
  BONE,
  BROWN,
  COAL,
  GOLD,
  ICE,
  INK,
  ORANGE,
  PINK,
  RED,
  SKIN,
  SKY,
  STEEL,
  STONE,
  TAN,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
  YELLOW,
  mix,
} from './palette.ts';
import {
  chip,
  dot,
  ellipse,
  glow,
  limb,
  line,
  move,
  outlined,
  oval,
  paint,
  pair,
  rectangle,
  scale,
  solid,
  star,
  turn,
} from './pen.ts';
import type { Parts } from './pen.ts';
import { eyes, flame, mouth } from './rig.ts';
import { keg, spikes } from './tiles.ts';

const sparkle = (x: number, y: number, radius: number, color = WHITE): Parts =>
  paint(color, star(x, y, 4, radius, radius * 0.28));
const loot = (...parts: Parts[]): Parts => [
  glow(GOLD, 0, 6, 44, 0.3),
  paint(INK, ellipse(0, 28, 24, 7), 0.4),
  outlined(parts),
  sparkle(22, -18, 8),
];
const coin = (x: number, y: number): Parts => oval(GOLD, x, y, 14, 7.5);

export const web = (color: string): Parts => [
  [0, 45, 90, 135].map((degrees) => turn(degrees, 0, 0, line('M-38 0H38', 2.6, color))),
  line(star(0, 0, 8, 32, 26) + star(0, 0, 8, 18, 14), 2.2, color),
];

const LOOT: Record<string, Parts> = {
  gold: loot(
    coin(-11, 22),
    coin(-11, 15),
    coin(-10, 8),
    coin(-11, 1),
    oval(GOLD, 11, 14, 15, 15, line(ellipse(11, 14, 9), 2, BROWN), line('M11 9v10', 3, BROWN)),
  ),
  potion: loot(
    chip(TAN, rectangle(-6, -29, 12, 10, 2)),
    solid(
      ICE,
      'M-8 -20H8V-10C30 0 22 28 0 28S-30 0 -8 -10Z',
      paint(RED, 'M-24 2Q-10 -3 0 1T24 0V30H-24Z'),
      line('M-6 13H6M0 7V19', 4, WHITE),
    ),
  ),
  bomb: loot(bomb(-1, 9, 19)),
  scroll: loot(
    turn(
      -12,
      0,
      0,
      solid(BONE, rectangle(-17, -18, 34, 40), paint(VIOLET, star(0, 2, 5, 11, 4.6))),
      limb(TAN, 9, 'M-19 -19H19M-19 22H19'),
    ),
  ),
  captive: outlined([
    chip(COAL, 'M-30 38V-14A30 28 0 0 1 30 -14V38Z'),
    oval(WHITE, 0, 26, 15, 14),
    oval(SKIN, 0, -2, 17, 16, paint(BROWN, 'M-18 -20H18V-6L6 -11L-18 -5Z')),
    eyes('idle', 0, -1, 6.5, 3.8, { bead: true }),
    mouth('hit', 0, 7, 4),
    limb(GOLD, 3.4, 'M-30 38V-14A30 28 0 0 1 30 -14V38M-16 38V-37M16 38V-37M-30 -20H30'),
    limb(GOLD, 7, 'M-32 38H32'),
  ]),
};

const fire = (lean: number): Parts => [
  scale(lean, 1, flame(-22, 14, 46, [RED, ORANGE, GOLD]), flame(21, 20, 54, [RED, ORANGE, GOLD]), flame(-4, 42, 60)),
];

const FIXTURES: Record<string, Parts> = {
  fire: fire(1),
  flicker: fire(-1),
  portal: [
    glow(VIOLET, 0, 4, 52, 0.6),
    dot(INK, 0, 4, 34, 30),
    line('M0 4q7 -7 -2 -11q-14 -2 -14 12q4 17 22 12q18 -8 12 -24q-10 -16 -30 -9', 4.5, VIOLET),
    line(ellipse(0, 4, 35, 31), 4, mix(VIOLET, WHITE, 0.4)),
  ],
  bones: [
    glow(VIOLET, 0, 12, 46, 0.55),
    outlined([
      limb(BONE, 6, 'M-30 32L28 14M-28 14L30 32'),
      move(0, 10, turn(14, 0, 0, scale(0.72, 0.72, skull('asleep', INK)))),
    ]),
  ],
  'open-stairs': [
    glow(GOLD, 0, 0, 60, 0.8),
    chip(INK, rectangle(-40, -40, 80, 82, 6)),
    [0, 1, 2, 3].map((step) =>
      paint(mix(YELLOW, BARK, step * 0.27), rectangle(-35 + step * 4, 24 - step * 17, 70 - step * 8, 14, 2)),
    ),
    line(rectangle(-40, -40, 80, 82, 6), 4.5, GOLD),
  ],
};

const horned = (color: string, size: number): Parts =>
  scale(size, size, pair(0, chip(color, 'M12 -16Q26 -18 25 -36Q40 -14 20 -4Z')), skull('idle', RED));

/** What waits below a staircase, by the id of its route. */
const EMBLEMS: Record<string, Parts> = {
  elite: outlined([
    [-42, 42].map((degrees) => turn(degrees, 0, 0, move(0, 24, sword(ICE, 58), limb(BROWN, 5, 'M0 -4V6')))),
  ]),
  shop: outlined([
    chip(TAN, 'M-8 -14L-15 -28H15L8 -14Z'),
    solid(TAN, 'M-8 -14H8C34 2 30 26 0 26S-34 2 -8 -14Z'),
    limb(RED, 4, 'M-9 -14H9'),
    oval(GOLD, 0, 8, 10),
  ]),
  shrine: outlined([solid(STEEL, 'M-24 26V18H-14V4H-22V-3H22V4H14V18H24V26Z'), flame(0, -4, 34, [TEAL, ICE, WHITE])]),
  rescue: scale(0.72, 0.72, LOOT.captive),
  boss: outlined(horned(RED, 0.95)),
};

/** What the banner of an unlocked relic shows. */
const PRIZES: Record<string, Parts> = {
  chest: outlined([
    solid(BARK, 'M-30 -4L-26 -30Q0 -38 26 -30L30 -4Z', line('M-17 -33L-19 -4M17 -33L19 -4', 5, GOLD)),
    oval(YELLOW, 0, -3, 26, 9),
    chip(SKY, 'M0 -25L11 -14L0 0L-11 -14Z'),
    solid(BROWN, rectangle(-32, -2, 64, 32, 4), line('M-20 -2V30M20 -2V30M-32 1H32', 5, GOLD)),
    chip(GOLD, rectangle(-7, 2, 14, 16, 3)),
    dot(INK, 0, 10, 2.6),
  ]),
};

const MISSILES: Record<string, Parts> = {
  arrow: outlined([
    limb(BONE, 4, 'M-34 0H26'),
    chip(STEEL, 'M22 -8L40 0L22 8Z'),
    chip(RED, 'M-40 -8H-28L-22 0L-28 8H-40L-35 0Z'),
  ]),
  knife: outlined(turn(90, 0, 0, move(0, 18, sword(ICE, 46, BROWN), limb(BARK, 5, 'M0 -4V8')))),
  fireball: turn(-90, 0, 0, flame(0, 30, 76)),
  web: web(WHITE),
  icicle: outlined(solid(ICE, 'M-14 -30H14L0 38Z')),
  keg: outlined(scale(0.85, 0.85, keg)),
};

const puffs = (color: string, size: number): Parts =>
  scale(
    size,
    size,
    paint(color, ellipse(-20, 10, 22) + ellipse(18, 14, 23) + ellipse(-8, -16, 24) + ellipse(22, -12, 18)),
  );

const BURSTS: Record<string, Parts> = {
  slash: [
    glow(ICE, 8, 0, 46, 0.4),
    paint(SKY, 'M-18 -50Q72 0 -18 50Q26 0 -18 -50Z'),
    paint(WHITE, 'M-12 -47Q68 0 -12 47Q40 0 -12 -47Z'),
  ],
  claws: [-22, 0, 22].map((y) => move(0, y, turn(24, 0, 0, outlined(chip(WHITE, 'M-38 0Q0 -14 38 0Q0 -2 -38 0Z'), 2)))),
  impact: [
    paint(ORANGE, star(0, 0, 8, 46, 20)),
    paint(YELLOW, star(0, 0, 8, 36, 15)),
    paint(WHITE, star(0, 0, 8, 22, 10)),
  ],
  blast: [glow(ORANGE, 0, 0, 58, 0.9), puffs(RED, 1.15), puffs(ORANGE, 0.98), puffs(GOLD, 0.72), puffs(WHITE, 0.4)],
  smoke: [puffs(STONE, 1.05), move(0, -4, puffs(STEEL, 0.85))],
  zap: [
    glow(SKY, 0, 0, 54, 0.9),
    paint(WHITE, 'M10 -46L-22 6H-3L-12 46L24 -10H3Z'),
    line('M-40 -14l12 4l-6 10M40 18l-12 -4l6 -10', 3.4, YELLOW),
  ],
  spikes: outlined(spikes(42), 2),
  block: [
    glow(SKY, 0, 0, 50),
    outlined(
      solid(ICE, 'M-24 -24L0 -32L24 -24C26 6 16 22 0 32C-16 22 -26 6 -24 -24Z', paint(SKY, 'M0 -34H30V34H0Z', 0.7)),
    ),
  ],
  glint: [glow(YELLOW, 0, 0, 54, 0.6), sparkle(0, -4, 36), sparkle(-30, 24, 14, YELLOW), sparkle(32, -28, 12, YELLOW)],
  whirl: [0, 120, 240].map((degrees) => turn(degrees, 0, 0, paint(WHITE, 'M-30 -40Q30 -70 52 0Q24 -52 -30 -40Z'))),
  tentacle: outlined(
    solid(
      mix(PINK, WINE, 0.45),
      'M-18 42C-26 10 8 0 4 -20C2 -30 -8 -30 -14 -26C-8 -52 30 -42 24 -12C20 8 8 18 16 42Z',
      dot(BONE, -4, 28, 4),
      dot(BONE, 2, 12, 4),
      dot(BONE, 12, -4, 3.4),
    ),
  ),
};

export const THINGS: Record<string, Parts> = { ...LOOT, ...FIXTURES, ...EMBLEMS, ...PRIZES, ...MISSILES, ...BURSTS };
