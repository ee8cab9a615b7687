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
} from './palette.ts';
import { chip, dot, ellipse, glow, limb, line, move, oval, paint, pair, scale, solid, star, turn } from './pen.ts';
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
        by(pose, pose === 'asleep' ? 50 : 0, -30, 22),
        10,
        -44,
        solid(
          mix(VIOLET, PINK, 0.5),
          'M10 -50Q20 -72 35 -78Q54 -60 50 -26Q43 -40 36 -26Q29 -38 22 -24Q16 -34 8 -30Z',
          line('M35 -76L36 -28M35 -76L22 -28', 2.2, PLUM),
        ),
        limb(VIOLET, 4, 'M12 -52Q22 -72 35 -77l2 -6'),
      ),
      solid(VIOLET, 'M3 -58L17 -84Q24 -66 18 -50Z', paint(PINK, 'M9 -59L16 -74L17 -55Z')),
      limb(VIOLET, 4, 'M6 -22l2 10'),
    ),
    oval(VIOLET, 0, -42, 20, 22, dot(light(VIOLET), 0, -26, 11, 8)),
    eyes(pose, 1, -48, 8.5, 5.2, { mean: true }),
    dot(PINK, 1, -41, 3.4, 2.4),
    mouth(pose, 1, -35, 9, true),
  ],
};

const BRISTLE = mix(BROWN, TAN, 0.4);

const boar: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    line('M-40 -40q-10 -4 -6 -11q5 -2 3 5', 3.4, TAN),
    [
      [-29, by(pose, -31, -45, -42), by(pose, -4, -12, -4)],
      [-14, -15, -4],
      [3, 2, -4],
      [17, by(pose, 18, 22, 30), -4],
    ].map(([hip, x, y]) => [limb(BROWN, 9, `M${hip} -20L${x} ${y}`), chip(COAL, `M${x - 5} ${y}h10l1 5h-12Z`)]),
    turn(
      by(pose, 0, 13, -5),
      0,
      -30,
      solid(ORANGE, 'M-38 -44L-43 -59L-30 -57L-30 -74L-17 -66L-12 -84L-2 -72L8 -83L13 -60Z'),
      solid(
        BRISTLE,
        'M-42 -34C-42 -66 14 -78 16 -40C16 -8 -42 -6 -42 -34Z',
        line('M-32 -50q-4 10 -1 20M-21 -56q-5 12 -2 26', 3.4, BARK),
      ),
      solid(BRISTLE, 'M18 -60L28 -74L30 -52Z'),
      solid(light(BRISTLE, 0.2), 'M-9 -40C-9 -70 27 -70 34 -46L39 -20C20 -8 -9 -14 -9 -40Z'),
      solid(BRISTLE, 'M-3 -52L-10 -73Q8 -71 10 -58Z', paint(PINK, 'M0 -56L-5 -68L6 -60Z')),
      eyes(pose, 18, -47, 8.5, 4.8, { mean: true }),
      chip(WHITE, 'M38 -20Q57 -20 52 -52Q47 -34 38 -31Z'),
      oval(PINK, 29, -27, 13, 10, dot(WINE, 25, -27, 2.2, 3.4), dot(WINE, 34, -27, 2.2, 3.4)),
      chip(WHITE, 'M19 -15Q-3 -13 0 -44Q7 -28 17 -26Z'),
    ),
    pose === 'windUp' && [
      dot(WHITE, 52, -6, 6),
      dot(WHITE, 42, -1, 3.6),
      dot(STONE, -54, -6, 6),
      dot(STONE, -60, -16, 4),
    ],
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

const WARTY = mix(OLIVE, LIME, 0.35);

const toad: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    pair(0, oval(OLIVE, 33, -21, 13, 18, dot(BROWN, 38, -26, 3.4)), chip(ORANGE, 'M27 -9L50 -8L44 -3L48 2H25Z')),
    pair(2, oval(WARTY, 20, -60, 14)),
    solid(
      WARTY,
      'M-35 -38C-32 -68 36 -68 39 -38C40 -10 22 -4 2 -4S-36 -10 -35 -38Z',
      dot(YELLOW, 2, -14, by(pose, 24, 32, 24), by(pose, 17, 24, 17)),
      [
        [-28, -46, 4],
        [2, -56, 3.4],
        [-5, -50, 2],
        [32, -46, 3.4],
      ].map(([x, y, r]) => dot(BROWN, x, y, r)),
    ),
    pair(2, limb(WARTY, 8, 'M26 -22L19 -5'), limb(ORANGE, 4, 'M19 -3l-7 3M19 -3l6 3')),
    eyes(pose, 2, -62, 18, 7.6, { mean: true }),
    isFierce(pose)
      ? [
          chip(WINE, 'M-26 -41Q2 -47 31 -41Q2 -8 -26 -41Z'),
          limb(PINK, 8, by(pose, '', 'M4 -31Q32 -24 41 -35Q48 -49 37 -49', 'M4 -32H56')),
        ]
      : line('M-28 -34Q2 -44 32 -34', 3.2),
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
      limb(PINK, 6, 'M7 -22Q14 -12 7 -3M20 -28Q34 -22 30 -9'),
      limb(PINK, 5, 'M24 -58Q40 -60 42 -73M10 -72Q18 -78 17 -87'),
      [
        [42, -75],
        [17, -89],
      ].map(([x, y]) => eye(pose, x, y, 5.4)),
    ),
    oval(mix(PINK, WINE, 0.4), 0, -47, 32, 30, line('M-30 -60l8 4M30 -60l-8 4M-24 -28l6 -5M24 -28l-6 -5', 2, WINE)),
    pose === 'idle' || isFierce(pose)
      ? [
          isFierce(pose) && paint(YELLOW, star(0, -47, 4, 56, 14), 0.8),
          chip(WHITE, isFierce(pose) ? ellipse(0, -47, 24, 22) : 'M-27 -47Q0 -82 27 -47Q0 -14 -27 -47Z'),
          dot(isFierce(pose) ? RED : TEAL, 2, -47, 14),
          dot(INK, 2, -47, isFierce(pose) ? 3.4 : 6.4, 10),
          dot(WHITE, 7, -53, 3.2),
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
