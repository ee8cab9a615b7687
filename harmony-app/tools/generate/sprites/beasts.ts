// The monsters that go on four legs, on eight, on wings or on none.
import {
  BARK,
  BONE,
  BROWN,
  COAL,
  GOLD,
  GREEN,
  ICE,
  INK,
  IRON,
  LIME,
  OLIVE,
  ORANGE,
  PINE,
  PINK,
  PLUM,
  RED,
  SKY,
  SLATE,
  STEEL,
  STONE,
  TAN,
  TEAL,
  VIOLET,
  WHITE,
  WINE,
  YELLOW,
  light,
  mix,
  shade,
} from './palette.ts';
import { chip, dot, ellipse, glow, limb, line, move, oval, paint, pair, scale, solid, turn } from './pen.ts';
import { by, eye, eyes, feet, flame, isFierce, mouth } from './rig.ts';
import type { Creature } from './rig.ts';

const FUR = mix(STONE, TAN, 0.35);

const rat: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    limb(PINK, 5, 'M-26 -14C-50 -14 -46 -36 -38 -46C-32 -54 -36 -64 -44 -64'),
    oval(PINK, -14, -3, 11, 4.5),
    turn(
      by(pose, 0, -30, 6),
      -20,
      -12,
      limb(PINK, 5.5, `M10 -16L${by(pose, '14 -3h6', '24 -12l5 4', '28 -6h6')}`),
      solid(
        FUR,
        'M-32 -16C-36 -36 -28 -44 -22 -47L-22 -54L-14 -50L-10 -56L-4 -48L18 -30C20 -12 8 -7 -8 -7C-22 -6 -30 -8 -32 -16Z',
        dot(BONE, 4, -10, 16, 9),
      ),
      turn(
        by(pose, 0, 14, 0),
        6,
        -32,
        oval(FUR, 22, -58, 9, 10, dot(PINK, 22, -57, 5, 6)),
        isFierce(pose) && [chip(WINE, 'M10 -28H38L30 -12Z'), solid(FUR, 'M6 -26L33 -14Q24 -5 6 -16Z')],
        chip(WHITE, 'M31 -28h9l-1 12h-7Z'),
        solid(FUR, 'M-2 -36C0 -58 26 -56 47 -33C38 -22 0 -16 -2 -36Z', paint(BONE, 'M8 -20Q26 -36 48 -32V-16Z')),
        oval(FUR, 1, -56, 12, 13, dot(PINK, 2, -55, 7.5, 8.5)),
        chip(PINK, ellipse(46, -34, 4.6)),
        eye(pose, 22, -41, 5.4, { mean: true }),
        line('M34 -30l-13 1M34 -28l-11 6', 1.4, COAL),
      ),
    ),
    oval(FUR, -18, -17, 12, 11),
  ],
};

const slime: Creature = {
  falls: 'flat',
  draw: (pose) =>
    scale(
      by(pose, 1, 0.88, 1.14),
      by(pose, 1, 1.22, 0.9),
      solid(
        LIME,
        'M-36 -16C-42 -50 -22 -70 2 -70C28 -70 42 -48 37 -16Q49 -10 44 -3Q36 3 24 -2Q14 5 0 -1Q-14 5 -26 -2Q-40 3 -45 -4Q-47 -11 -36 -16Z',
        paint(GREEN, 'M-48 -30Q-38 -12 -30 -22Q-24 -6 -14 -13Q0 -2 14 -12Q24 -6 30 -22Q38 -12 48 -30V6H-48Z', 0.7),
        turn(-40, -17, -53, dot(WHITE, -17, -53, 10, 4.4)),
        dot(WHITE, -28, -39, 2.8),
        line(ellipse(22, -55, 4) + ellipse(-24, -24, 3.4), 1.8, light(LIME, 0.7)),
      ),
      pose !== 'dead' && [oval(LIME, 30, -76, 6), chip(LIME, ellipse(18, -84, 3))],
      eyes(pose, 6, -39, 12, 7),
      mouth(pose, 7, -23, 10),
    ),
};

const bat: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, pose === 'asleep' ? 50 : 0, -28, 22),
        10,
        -42,
        solid(
          VIOLET,
          'M10 -48Q20 -68 34 -70Q50 -56 49 -28Q42 -38 35 -26Q28 -36 21 -24Q16 -32 8 -30Z',
          line('M34 -68L35 -28M34 -68L21 -28', 2, PLUM),
        ),
      ),
      solid(PLUM, 'M3 -56L15 -76Q20 -62 16 -48Z', paint(PINK, 'M9 -56L14 -68L15 -52Z')),
      limb(PLUM, 4, 'M6 -24l1 9'),
    ),
    oval(PLUM, 0, -41, 18, 20),
    eyes(pose, 1, -46, 7.5, 4.4, { shine: YELLOW, mean: true }),
    mouth(pose, 1, -35, 8, true),
  ],
};

const boar: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    line('M-38 -40q-10 -4 -6 -11q5 -2 3 5', 3.4, TAN),
    limb(
      BARK,
      9,
      `M-29 -20L${by(pose, -30, -44, -42)} ${by(pose, -3, -10, -3)}M-15 -20V-3M2 -20V-3M16 -20L${by(pose, 17, 22, 28)} -3`,
    ),
    turn(
      by(pose, 0, 9, -5),
      0,
      -30,
      solid(COAL, 'M-36 -46L-39 -61L-28 -58L-26 -74L-15 -66L-9 -81L-1 -70L9 -79L13 -60Z'),
      solid(
        BROWN,
        'M-41 -36C-41 -66 14 -76 16 -40C16 -10 -41 -8 -41 -36Z',
        line('M-30 -44l-3 9M-21 -49l-3 11', 2.6, BARK),
      ),
      solid(light(BROWN, 0.15), 'M18 -60L27 -73L30 -52Z'),
      solid(light(BROWN, 0.15), 'M-8 -40C-8 -68 26 -68 33 -46L38 -22C20 -10 -8 -16 -8 -40Z'),
      solid(BROWN, 'M-2 -52L-9 -72Q8 -70 10 -58Z', paint(PINK, 'M1 -56L-4 -67L6 -60Z')),
      eyes(pose, 19, -47, 8, 4.2, { mean: true }),
      chip(WHITE, 'M38 -22Q54 -22 50 -48Q46 -34 38 -32Z'),
      oval(PINK, 29, -29, 13, 10, dot(WINE, 25, -29, 2.2, 3.4), dot(WINE, 34, -29, 2.2, 3.4)),
      chip(WHITE, 'M18 -18Q0 -16 3 -42Q8 -29 17 -28Z'),
    ),
    pose === 'windUp' && [dot(WHITE, 50, -8, 5.5), dot(WHITE, 41, -3, 3.4)],
  ],
};

const puffball: Creature = {
  falls: 'flat',
  draw: (pose) => {
    const swell = by(pose, 1, 1.14, 1.24);
    const spores = [
      [-38, -80, 4.5],
      [-25, -93, 3],
      [29, -90, 5],
      [42, -75, 3],
    ];
    const spots = [
      [-25, -17, 7, 6],
      [-7, -35, 9, 6],
      [19, -26, 7.5, 6.5],
      [35, -10, 4.5, 4],
      [1, -13, 5, 4],
    ];
    return [
      isFierce(pose) && glow(ORANGE, 0, -52, 62),
      feet(TAN, 12, 8),
      solid(BONE, 'M-16 -46H16Q28 -18 20 -8Q0 -1 -20 -8Q-28 -18 -16 -46Z'),
      eyes(pose, 2, -26, 9, 4.6, { bead: true }),
      mouth(pose, 2, -16, 4.4),
      move(
        0,
        -42,
        scale(
          swell,
          swell,
          oval(TAN, 0, 0, 36, 7, line('M-26 0l-4 5M-13 1l-2 6M0 1v7M13 1l2 6M26 0l4 5', 1.6, BARK)),
          solid(
            isFierce(pose) ? ORANGE : mix(PINK, VIOLET, 0.55),
            'M-42 -2C-46 -60 46 -60 42 -2Q0 2 -42 -2Z',
            spots.map(([x, y, rx, ry]) => dot(isFierce(pose) ? WHITE : YELLOW, x, y, rx, ry)),
          ),
        ),
      ),
      pose !== 'dead' && spores.map(([x, y, r]) => dot(LIME, x * swell, y * swell, r)),
    ];
  },
};

const spider: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    pair(
      0,
      limb(BONE, 4.4, 'M10 -38L30 -80L41 -66M14 -32L41 -56L50 -34M14 -26L41 -30L48 -6'),
      limb(BONE, 4.4, isFierce(pose) ? 'M12 -22L32 -42L20 -96' : 'M10 -20L28 -17L31 1'),
    ),
    oval(ORANGE, 0, -59, 22, 24, line('M-20 -72Q0 -80 20 -72M-23 -60Q0 -68 23 -60', 5, BARK)),
    pair(0, chip(WHITE, `M3 -15h9Q14 -5 ${isFierce(pose) ? 13 : 4} 1Z`)),
    oval(TAN, 0, -31, 22, 19),
    eyes(pose, 0, -28, 9, 6.4, { mean: true }),
    pose !== 'asleep' && pose !== 'dead' && pair(0, dot(WINE, 5, -42, 2.8), dot(WINE, 13, -41, 2.2)),
  ],
};

const toad: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    pair(0, oval(shade(OLIVE, 0.15), 31, -20, 13, 17), chip(OLIVE, 'M26 -9L48 -6L42 -2L46 2H24Z')),
    pair(2, oval(OLIVE, 19, -56, 13)),
    solid(
      OLIVE,
      'M-33 -36C-30 -64 34 -64 37 -36C38 -10 22 -4 2 -4S-34 -10 -33 -36Z',
      dot(BONE, 3, -16, by(pose, 22, 30, 22), by(pose, 16, 22, 16)),
      dot(BROWN, -24, -44, 3.4),
      dot(BROWN, 2, -52, 3),
      dot(BROWN, 29, -44, 2.8),
    ),
    pair(2, limb(OLIVE, 8, 'M19 -22L16 -4'), limb(OLIVE, 4, 'M16 -3l-7 3M16 -3l6 3')),
    eyes(pose, 2, -58, 17, 7),
    isFierce(pose)
      ? [
          chip(WINE, 'M-24 -39Q3 -44 30 -39Q3 -10 -24 -39Z'),
          limb(PINK, 8, by(pose, '', 'M4 -30Q30 -24 38 -34Q44 -46 34 -46', 'M4 -31H56')),
        ]
      : line('M-26 -38Q3 -28 31 -38', 3),
  ],
};

const PELT = mix(STONE, STEEL, 0.6);

const wolf: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    solid(
      PELT,
      'M-28 -30C-50 -26 -56 -52 -46 -72L-42 -62L-36 -66L-34 -54L-22 -42Z',
      paint(WHITE, 'M-56 -52L-48 -56L-43 -52L-32 -62L-44 -80Z'),
    ),
    limb(IRON, 8, `M-16 -24L-17 -12L-12 -3M6 -24L${by(pose, 4, 12, 24)} -3`),
    turn(
      by(pose, 0, 14, -12),
      -22,
      -28,
      solid(
        PELT,
        'M-34 -32C-32 -48 -20 -46 -16 -50L-21 -58L-9 -58L-12 -68L20 -50L22 -22C6 -14 -8 -24 -18 -20Q-34 -18 -34 -32Z',
        paint(SLATE, 'M-40 -36L-26 -40L-22 -34L-14 -42L-8 -37L0 -72H-40Z'),
      ),
      solid(WHITE, 'M0 -46L28 -42L26 -24L20 -27L14 -14L9 -23L1 -20L3 -29L-4 -32Z'),
      solid(SLATE, 'M14 -68L22 -89L31 -64Z'),
      turn(
        isFierce(pose) ? 32 : 12,
        16,
        -46,
        chip(WINE, 'M14 -54H38L43 -44H14Z'),
        chip(WHITE, 'M12 -45H35l4 -8l3 8Q42 -37 14 -36Z'),
      ),
      chip(WHITE, 'M38 -50h7l-3 10ZM27 -50h7l-3 8Z'),
      solid(
        PELT,
        'M-10 -46L-3 -54L-9 -60L-2 -64L-4 -90L14 -74Q27 -74 31 -65L49 -60Q53 -49 43 -48L20 -47L8 -38Z',
        paint(SLATE, 'M-14 -58L6 -64L22 -69L34 -62L52 -58V-96H-14Z'),
        paint(PINK, 'M2 -69L0 -81L9 -72Z'),
        paint(WHITE, 'M-14 -44L8 -51Q30 -56 52 -53V-34H-14Z'),
      ),
      chip(INK, ellipse(48, -58, 4.4, 3.8)),
      dot(INK, 19, -61, 7, 5.6),
      eye(pose, 19, -62, 4.4, { shine: YELLOW, mean: true }),
    ),
    limb(PELT, 9, `M-24 -26L-32 -13L-29 -4M16 -20L${by(pose, 18, 28, 40)} ${by(pose, -4, -4, -18)}`),
    oval(WHITE, -27, -2, 7, 4),
    oval(WHITE, by(pose, 20, 30, 42), by(pose, -2, -2, -17), 7, 4),
  ],
};

const dragon: Creature = {
  falls: 'over',
  draw: (pose) => [
    turn(
      by(pose, 0, 12, -12),
      -6,
      -42,
      solid(
        ORANGE,
        'M-4 -44L-16 -90Q-40 -84 -50 -56Q-40 -62 -35 -50Q-27 -56 -22 -40Z',
        line('M-16 -88L-35 -52M-16 -88L-22 -44', 2.2, WINE),
      ),
      limb(PINE, 5, 'M-4 -46L-16 -89Q-38 -85 -49 -58'),
    ),
    solid(GREEN, 'M-12 -30C-24 -16 -36 -16 -42 -30C-48 -8 -30 -2 -8 -6Z'),
    chip(ORANGE, 'M-49 -26L-44 -41L-35 -28Z'),
    solid(
      GREEN,
      'M2 -62H22C18 -48 28 -36 25 -20C22 0 -20 0 -20 -22C-20 -40 0 -42 2 -62Z',
      dot(GOLD, 20, -28, 14, 26),
      line('M6 -38h22M6 -29h22M8 -20h20', 1.8, BROWN),
    ),
    oval(GREEN, -7, -15, 12),
    oval(PINE, -3, -3, 11, 4.5),
    oval(PINE, 19, -3, 8, 4.5),
    turn(
      by(pose, 0, -16, 10),
      12,
      -60,
      chip(BONE, 'M4 -74L-4 -96L14 -78ZM14 -78L12 -97L23 -77Z'),
      turn(isFierce(pose) ? 26 : 0, 18, -60, solid(GOLD, 'M14 -62H43Q42 -51 16 -52Z')),
      chip(WHITE, 'M36 -61h5l-2 7ZM28 -61h5l-2 7Z'),
      solid(GREEN, 'M-1 -66C-1 -84 24 -84 30 -74L44 -73Q51 -68 46 -59H22Q4 -50 -1 -66Z'),
      dot(INK, 42, -68, 1.8),
      eye(pose, 19, -70, 4.6, { mean: true }),
      isFierce(pose) && turn(105, 36, -54, flame(36, -54, 26)),
    ),
  ],
};

const wisp: Creature = {
  falls: 'flat',
  draw: (pose) => [
    glow(SKY, 0, -42, by(pose, 48, 60, 60), 0.6),
    solid(
      SKY,
      'M0 -14C-30 -14 -34 -42 -22 -62Q-19 -54 -14 -54C-16 -70 -6 -82 8 -90C4 -74 14 -70 17 -60Q23 -64 23 -72C36 -48 32 -14 0 -14Z',
      dot(ICE, 1, -36, 20, 20),
      dot(WHITE, 1, -34, 14),
    ),
    eyes(pose, 3, -39, 8, 4.6, { bead: true }),
    mouth(pose, 3, -29, 3.6),
    pose !== 'asleep' &&
      pose !== 'dead' &&
      pair(0, turn(by(pose, 0, -22, 14), 0, -38, chip(YELLOW, 'M42 -62L31 -40H38L33 -20L49 -46H41L48 -62Z'))),
  ],
};

const watcher: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(
      0,
      limb(PLUM, 6, 'M8 -24Q14 -12 7 -4M20 -30Q32 -22 28 -10'),
      limb(PLUM, 5, 'M22 -60Q38 -62 39 -74M10 -70Q18 -76 16 -86'),
      [
        [39, -76],
        [16, -87],
      ].map(([x = 0, y = 0]) => [chip(WHITE, ellipse(x, y, 5.4)), dot(INK, x, y, 2.4)]),
    ),
    oval(VIOLET, 0, -47, 30, 28),
    pose === 'idle' || isFierce(pose)
      ? [
          chip(WHITE, isFierce(pose) ? ellipse(0, -47, 23, 21) : 'M-25 -47Q0 -78 25 -47Q0 -18 -25 -47Z'),
          dot(isFierce(pose) ? RED : TEAL, 2, -47, 13),
          dot(INK, 2, -47, isFierce(pose) ? 3.4 : 6.4, 9),
          dot(WHITE, 7, -53, 3.2),
          isFierce(pose) && glow(RED, 2, -47, 30, 0.5),
        ]
      : eye(pose, 0, -47, 15),
  ],
};

export const BEASTS: Record<string, Creature> = {
  rat,
  slime,
  bat,
  boar,
  puffball,
  spider,
  toad,
  wolf,
  dragon,
  wisp,
  watcher,
};
