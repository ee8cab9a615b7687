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
  PINK,
  PLUM,
  RED,
  SKIN,
  SKY,
  STEEL,
  TAN,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
  YELLOW,
} from './palette.ts';
import { chip, dot, ellipse, glow, limb, line, move, oval, paint, rectangle, solid, star, turn } from './pen.ts';
import type { Parts } from './pen.ts';
import { by, eyes, feet, flame, isFierce, mouth, robe, wield } from './rig.ts';
import type { Creature } from './rig.ts';

export const sword = (blade: string, length: number, hilt = GOLD): Parts => [
  chip(blade, `M-5 -8V${-length + 8}L0 ${-length}L5 ${-length + 8}V-8Z`),
  paint(WHITE, `M-5 -8V${-length + 8}L0 ${-length}V-8Z`, 0.55),
  limb(hilt, 5, 'M-9 -8H9'),
];

const knight: Creature = {
  falls: 'over',
  draw: (pose) => [
    solid(RED, 'M4 -76C4 -98 -26 -100 -38 -80C-41 -72 -40 -64 -36 -58C-30 -70 -20 -74 -8 -70Z'),
    feet(IRON),
    robe(BLUE, 20, -40, paint(GOLD, 'M-22 -20H22V-15H-22Z')),
    wield(pose, 30, -26, STEEL, sword(ICE, 56)),
    solid(STEEL, 'M-22 -56C-22 -86 25 -86 25 -56V-42Q2 -30 -22 -42Z', paint(GOLD, 'M3 -82H9V-62H3Z')),
    paint(INK, 'M-12 -63H24V-50H10V-38H3V-50H-12Q-16 -56 -12 -63Z'),
    eyes(pose, 7, -57, 9, 3.6, { shine: ICE }),
    solid(
      BLUE,
      'M-39 -42Q-23 -48 -7 -42C-6 -22 -12 -12 -23 -5C-34 -12 -40 -22 -39 -42Z',
      paint(GOLD, 'M-26 -48h6V-4h-6ZM-41 -35h36v6h-36Z'),
    ),
  ],
};

const rogue: Creature = {
  falls: 'over',
  draw: (pose) => [
    solid(PINE, 'M-8 -46C-26 -42 -36 -26 -44 -12L-30 -14L-26 -6L-8 -12Z'),
    feet(BARK),
    robe(BROWN, 17, -40, line('M-14 -38L16 -14', 5, BARK), dot(GOLD, 3, -24, 3.4)),
    wield(pose, 29, -27, SKIN, sword(ICE, 36, BROWN)),
    solid(GREEN, 'M-22 -50C-24 -62 -28 -72 -38 -80C-8 -94 28 -84 27 -54C27 -30 -20 -30 -22 -50Z'),
    solid(
      SKIN,
      'M-11 -52C-11 -74 24 -74 24 -52C24 -34 -11 -34 -11 -52Z',
      paint(GOLD, 'M-12 -76H26V-62L16 -66L10 -61L4 -66L-12 -56Z'),
      paint(COAL, 'M-12 -59H26V-48H-12Z'),
    ),
    eyes(pose, 8, -54, 8, 3.7, { shine: WHITE }),
    mouth(pose, 9, -44, 4),
    move(-22, -26, turn(by(pose, -150, -50, -110), 0, 0, sword(ICE, 26, BROWN), oval(SKIN, 0, 0, 6))),
  ],
};

const witch: Creature = {
  falls: 'over',
  draw: (pose) => [
    solid(ORANGE, 'M-18 -62C-32 -52 -26 -40 -34 -28C-20 -22 -8 -30 -4 -40L18 -32Q28 -42 20 -62Z'),
    feet(COAL, 9, 7),
    robe(VIOLET, 23, -38, paint(GOLD, star(2, -21, 5, 7.5, 3.2))),
    wield(pose, 33, -26, SKIN, limb(BROWN, 5, 'M0 20V-26'), pose !== 'dead' && flame(0, -25, isFierce(pose) ? 36 : 26)),
    oval(SKIN, 3, -49, 18, 16, paint(ORANGE, 'M-16 -66H22V-56L8 -58L-6 -57L-16 -46Z'), dot(PINK, -6, -43, 4, 2.5)),
    eyes(pose, 7, -50, 7.5, 4.2, { bead: true }),
    mouth(pose, 8, -41, 3.6),
    solid(PLUM, 'M-38 -58C-30 -72 26 -78 35 -66C24 -58 -20 -54 -38 -58Z'),
    solid(
      VIOLET,
      'M-20 -66C-16 -76 -14 -84 -14 -88L-30 -84C-22 -102 0 -104 6 -92L18 -69Q0 -62 -20 -66Z',
      line('M-22 -69Q0 -66 20 -73', 6, GOLD),
    ),
  ],
};

const monk: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(RED, 5.5, 'M-16 -66Q-28 -72 -38 -64M-16 -66Q-26 -60 -32 -52'),
    feet(SKIN, 16, 7.5),
    solid(
      ORANGE,
      'M-14 -42H14Q22 -30 26 -9H6L0 -14L-6 -9H-26Q-22 -30 -14 -42Z',
      paint(SKIN, 'M0 -44H24V-26Z'),
      line('M-24 -21H24', 5.5, WINE),
    ),
    [-13, -6, 2, 10].map((x, index) => chip(BARK, ellipse(x, -38 + [0, 5, 6, 3][index]!, 3.8))),
    oval(SKIN, 2, -60, 21, 21, line('M-20 -67Q2 -72 24 -67', 5.5, RED), dot(WHITE, -3, -77, 5, 2)),
    eyes(pose, 7, -57, 8, 4.2, { bead: true }),
    mouth(pose, 8, -47, 4),
    oval(BONE, by(pose, -25, -32, -22), by(pose, -31, -48, -28), 9),
    isFierce(pose) && glow(SKY, by(pose, 0, 30, 48), -42, 22),
    limb(SKIN, 8, `M16 -35L${by(pose, 31, 28, 46)} ${by(pose, -40, -46, -38)}`),
    oval(BONE, by(pose, 32, 30, 48), by(pose, -42, -48, -38), 9.5),
  ],
};

const sapper: Creature = {
  falls: 'over',
  draw: (pose) => [
    turn(-12, -26, -36, solid(RED, rectangle(-41, -56, 26, 40, 9), line('M-42 -46h30M-42 -27h30', 4, COAL))),
    feet(COAL),
    robe(TEAL, 20, -40, paint(BARK, 'M-22 -21H22V-14H-22Z'), paint(GOLD, rectangle(0, -22, 9, 9, 2))),
    wield(pose, 31, -26, TAN, limb(BROWN, 5.5, 'M0 10V-40'), chip(STEEL, 'M-21 -32Q0 -58 21 -32Q0 -43 -21 -32Z')),
    limb(WINE, 8, 'M-15 -52Q-22 -42 -15 -32'),
    oval(SKIN, 3, -52, 19, 17, dot(TAN, -5, -43, 4, 2.5)),
    eyes(pose, 7, -51, 8, 4.2, { bead: true }),
    mouth(pose, 8, -42, 4),
    solid(GOLD, 'M-20 -62C-20 -92 25 -92 25 -62Z'),
    limb(GOLD, 5.5, 'M-23 -61H28'),
    glow(YELLOW, 10, -74, 18),
    chip(IRON, ellipse(10, -74, 8)),
    dot(WHITE, 10.5, -74, 5.4),
  ],
};

export const HEROES: Record<string, Creature> = { knight, rogue, witch, monk, sapper };
