import {
  BARK,
  BLUE,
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
    solid(PINE, 'M-8 -46C-24 -44 -32 -36 -46 -34L-37 -27L-42 -18L-28 -19L-8 -14Z'),
    limb(BARK, 9, 'M-5 -18L-17 -5M6 -18L15 -5'),
    solid(
      TAN,
      'M-12 -42H14L16 -16Q0 -11 -15 -16Z',
      line('M-12 -40L16 -20M-16 -20H18', 4, BARK),
      dot(GOLD, 4, -20, 3.4),
    ),
    wield(pose, 33, -28, SKIN, sword(ICE, 42, GOLD)),
    solid(GREEN, 'M-20 -52C-22 -62 -22 -70 -22 -74L-38 -72C-24 -98 29 -90 28 -56C28 -32 -18 -32 -20 -52Z'),
    solid(
      SKIN,
      'M-11 -54C-11 -77 25 -77 25 -54C25 -35 -11 -35 -11 -54Z',
      paint(GOLD, 'M-12 -78H26V-64L17 -68L11 -63L4 -68L-12 -58Z'),
      paint(PINE, 'M-12 -49Q8 -47 26 -49V-30H-12Z'),
    ),
    eyes(pose, 8, -56, 8, 4.2, { bead: true }),
    move(-18, -30, turn(by(pose, -140, -50, -110), 0, 0, sword(ICE, 32, GOLD), oval(SKIN, 0, 0, 6))),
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
    limb(RED, 5.5, 'M-16 -70Q-28 -82 -42 -76M-16 -70Q-30 -68 -39 -60'),
    limb(WHITE, 12, pose === 'strike' ? 'M-5 -18L-22 -8M5 -18L20 -9' : 'M-5 -18L-17 -8M5 -18L17 -8'),
    feet(COAL, 19, 8),
    solid(
      ORANGE,
      'M-15 -46H15L22 -14Q0 -8 -22 -14Z',
      paint(GOLD, 'M-18 -46H-6L22 -24V-14Z'),
      line('M-24 -23H24', 6, WINE),
    ),
    limb(WINE, 4, 'M-4 -22L-10 -10M-4 -22L1 -10'),
    oval(SKIN, 2, -64, 21, 21, line('M-20 -71Q2 -76 24 -71', 5.5, RED), dot(WHITE, 8, -81, 5, 1.8)),
    chip(SKIN, ellipse(-18, -60, 4.5, 6)),
    eyes(pose, 7, -60, 8, 4.2, { bead: true, mean: true }),
    mouth(pose, 8, -50, 4),
    [
      [-13, -44],
      [-9, -38],
      [-2, -35],
      [6, -36],
      [13, -41],
    ].map(([x, y]) => chip(BARK, ellipse(x, y, 4))),
    limb(ORANGE, 10, 'M-17 -38L-28 -30'),
    oval(SKIN, -29, -27, 7),
    limb(ORANGE, 10, `M16 -36L${by(pose, '28 -31', '32 -46', '24 -27')}`),
    wield(pose, 34, -32, SKIN, limb(BROWN, 5.5, 'M0 28V-54'), limb(GOLD, 7, 'M0 -56V-47M0 23V28')),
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
