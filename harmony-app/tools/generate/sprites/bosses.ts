// Bosses are drawn in the same box as other creatures, and shown at twice the size.
import { skull } from './folk.ts';
import {
  BARK,
  BONE,
  BROWN,
  COAL,
  GOLD,
  ICE,
  INK,
  IRON,
  LIME,
  ORANGE,
  PINK,
  PLUM,
  RED,
  SKY,
  SLATE,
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
import { chip, dot, ellipse, glow, limb, line, move, oval, paint, pair, rectangle, scale, solid, turn } from './pen.ts';
import { by, eye, eyes, flame, isFierce, mouth, wield } from './rig.ts';
import type { Creature } from './rig.ts';

const colossus: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(0, limb(BONE, 7, 'M9 -22L18 -14L16 -4'), solid(BONE, 'M8 1Q8 -7 17 -7T28 1Z', line('M17 -3v4M22 -3v4', 1.2))),
    solid(WINE, 'M-15 -25H15L12 -8L6 -12L1 -4L-5 -11L-11 -7Z'),
    chip(COAL, 'M-22 -60H22Q22 -32 8 -24H-8Q-22 -32 -22 -60Z'),
    pose !== 'dead' && flame(0, -30, 24, [TEAL, ICE]),
    pair(0, limb(BONE, 3.8, 'M4 -52Q16 -50 23 -56M5 -44Q16 -42 22 -49M6 -36Q14 -35 19 -41M3 -25Q10 -23 14 -27')),
    pair(
      0,
      turn(
        by(pose, 0, -140, 14),
        29,
        -58,
        limb(BONE, 6.5, 'M29 -58L39 -42L38 -28'),
        solid(BONE, rectangle(28, -27, 21, 19, 6), line('M34 -17v9M39 -17v9M44 -17v9', 1.4)),
        chip(IRON, rectangle(30, -33, 17, 7, 2)),
      ),
      chip(BONE, 'M27 -68L34 -83L36 -66ZM37 -65L49 -72L42 -58Z'),
      solid(IRON, 'M18 -58Q20 -72 33 -70Q45 -67 44 -53Q30 -52 18 -58Z', dot(GOLD, 32, -60, 2)),
      solid(TAN, 'M9 -84Q20 -84 20 -99Q29 -82 14 -74Z'),
    ),
    move(-1, -72, scale(0.8, 0.8, skull(pose, TEAL))),
  ],
};

const broodmother: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    pair(
      0,
      limb(VIOLET, 4.4, 'M14 -36L38 -80L49 -56M14 -32L41 -56L51 -24M14 -26L38 -34L46 -3'),
      chip(GOLD, ellipse(38, -80, 3) + ellipse(41, -56, 3) + ellipse(38, -34, 3)),
    ),
    oval(
      PLUM,
      0,
      -68,
      29,
      29,
      pair(0, line('M10 -90Q18 -80 28 -80M13 -72Q20 -66 30 -67', 3, VIOLET)),
      paint(RED, 'M-8 -92H8L2 -81L8 -70H-8L-2 -81Z'),
    ),
    pair(0, limb(VIOLET, 5, isFierce(pose) ? 'M16 -24L38 -46L30 -98' : 'M14 -20L29 -19L31 0')),
    pair(0, turn(isFierce(pose) ? -30 : 0, 8, -16, solid(WHITE, 'M3 -17H15Q17 -4 4 2Q8 -8 3 -17Z'))),
    chip(GOLD, 'M-14 -48L-18 -64L-8 -57L0 -68L8 -57L18 -64L14 -48Z'),
    oval(light(VIOLET, 0.3), 0, -33, 25, 20),
    pair(0, dot(INK, 10, -31, 8.6, 8)),
    eyes(pose, 0, -32, 10, 5.4, { shine: LIME, mean: true }),
    pose !== 'asleep' &&
      pose !== 'dead' &&
      pair(
        0,
        [
          [5, -45],
          [14, -44],
        ].map(([x, y]) => [dot(INK, x, y, 3.4), dot(LIME, x, y, 1.8)]),
      ),
    mouth(pose, 0, -20, 6),
  ],
};

const SQUID = mix(PINK, WINE, 0.45);

const kraken: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, 0, -10, 22),
        22,
        -12,
        solid(
          SQUID,
          `M18 -8C52 -8 52 -34 46 -50C42 -62 42 ${by(pose, -70, -88, -70)} 50 ${by(pose, -72, -92, -72)}C34 ${by(pose, -80, -96, -80)} 30 -62 35 -46C39 -32 34 -24 18 -24Z`,
          [
            [36, -28],
            [38, -38],
            [36, -48],
            [35, -58],
          ].map(([x = 0, y = 0]) => dot(BONE, x, y, 2.4)),
        ),
      ),
    ),
    solid(
      SQUID,
      'M0 -97C22 -92 32 -70 26 -52Q22 -44 25 -34Q24 -16 0 -16T-25 -34Q-22 -44 -26 -52C-32 -70 -22 -92 0 -97Z',
      dot(PINK, -10, -76, 5, 6),
      dot(PINK, 9, -83, 3.4),
      dot(PINK, 14, -67, 4.4),
      dot(PINK, -1, -63, 2.6),
    ),
    paint(SKY, ellipse(0, -4, 48, 8), 0.5),
    isFierce(pose) &&
      pair(
        0,
        limb(SQUID, 7, 'M22 -26Q36 -46 29 -70Q26 -92 38 -100Q46 -102 45 -94'),
        line('M33 -50v-2M32 -62v-2M31 -74v-2M32 -86v-2', 3, BONE),
      ),
    pair(
      0,
      solid(
        SQUID,
        'M12 -26C16 -10 28 -6 34 -12Q38 -17 33 -20C46 -20 46 0 30 1C16 2 8 -8 4 -22Z',
        dot(BONE, 20, -3, 1.8),
        dot(BONE, 28, -2, 1.8),
        dot(BONE, 36, -4, 1.8),
      ),
      solid(SQUID, 'M0 -24H10Q8 -8 15 2Q0 2 0 -24Z'),
    ),
    pair(0, dot(shade(SQUID, 0.7), 13, -42, 9.5, 8.5)),
    eyes(pose, 0, -42, 13, 6, { shine: YELLOW, mean: true }),
    (pose === 'idle' || isFierce(pose)) && pair(0, dot(INK, 12, -40, 1.5, 3.8)),
    pair(0, line('M3 -47L23 -54', 2.6, shade(SQUID, 0.8))),
    mouth(pose, 0, -30, 8, true),
  ],
};

const HAIR = mix(BROWN, TAN, 0.45);

const mammoth: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    [-24, 2, -38].map((x, index) =>
      solid(
        index < 2 ? shade(BARK, 0.2) : BARK,
        rectangle(x - 7, -26, 15, 27, 4),
        dot(BONE, x - 2, 0, 2.6),
        dot(BONE, x + 4, 0, 2.6),
      ),
    ),
    turn(
      by(pose, 0, -13, 4),
      -36,
      -10,
      solid(BARK, rectangle(-13, -26, 16, 27, 4), dot(BONE, -8, 0, 2.6), dot(BONE, -2, 0, 2.6)),
      solid(
        BROWN,
        'M-48 -22C-54 -58 -34 -76 -10 -86L18 -60L16 -20L10 -14L5 -21L-2 -14L-9 -21L-16 -13L-23 -20L-30 -13L-36 -20L-43 -13Z',
        line('M-41 -44l-2 12M-33 -36l-1 11M-23 -38v11M-12 -34v9', 1.8, BARK),
        paint(WHITE, 'M-54 -48Q-44 -46 -42 -56Q-32 -52 -30 -64Q-18 -62 -14 -76L-2 -92H-54Z'),
      ),
      solid(BONE, 'M26 -48Q44 -42 46 -66Q56 -40 28 -38Z'),
      limb(HAIR, 11, isFierce(pose) ? 'M28 -58Q44 -50 44 -70Q42 -84 48 -90' : 'M28 -58Q37 -42 32 -24Q30 -9 41 -11'),
      solid(HAIR, 'M-8 -62C-12 -102 32 -102 34 -68Q35 -52 28 -48L10 -38Q-6 -42 -8 -62Z'),
      solid(BARK, 'M-4 -82L-5 -94L2 -92L6 -100L12 -94L19 -99L21 -91L28 -90L28 -81L22 -84L17 -78L11 -83L5 -77Z'),
      solid(BARK, 'M2 -74C-20 -86 -26 -54 -6 -44Q4 -54 2 -74Z', dot(PINK, -8, -63, 4.4, 9)),
      solid(WHITE, 'M9 -48C8 -16 56 -14 55 -54C46 -30 22 -30 19 -50Z'),
      eye(pose, 19, -66, 5, { mean: true }),
    ),
  ],
};

const demonKing: Creature = {
  falls: 'over',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, 0, -14, 8),
        12,
        -52,
        solid(
          VIOLET,
          'M12 -58L38 -94Q56 -70 51 -28Q45 -42 39 -30Q32 -42 22 -30Z',
          line('M38 -92L39 -34M38 -92L24 -36', 1.6, PLUM),
        ),
        limb(COAL, 3.4, 'M14 -60L38 -94Q54 -72 51 -32'),
      ),
    ),
    solid(WINE, 'M-22 -54H22L32 -2L20 -6L10 -1H-10L-20 -6L-32 -2Z'),
    pair(0, limb(SLATE, 10, 'M9 -24L15 -14L13 -6'), solid(GOLD, 'M6 -7H20L24 1H5Z')),
    solid(
      SLATE,
      'M-22 -56H22Q21 -36 13 -22H-13Q-21 -36 -22 -56Z',
      glow(ORANGE, 0, -38, 18, 0.9),
      line('M-20 -46L0 -30L20 -46', 2.6, GOLD),
    ),
    chip(YELLOW, 'M0 -44L5 -38L0 -31L-5 -38Z'),
    solid(RED, 'M-15 -26H15L16 -17L7 -18L0 -5L-7 -18L-16 -17Z', line('M-17 -25H17', 3.6, GOLD)),
    limb(RED, 9, `M-23 -50L-33 -40L-31 -30M23 -50L${by(pose, '32 -36', '40 -53', '22 -33')}`),
    oval(RED, -31, -27, 7),
    pair(0, chip(BONE, 'M26 -60L38 -70L34 -54Z'), solid(GOLD, 'M15 -54Q19 -64 29 -60Q38 -55 35 -45Q22 -45 15 -54Z')),
    wield(
      pose,
      36,
      -31,
      RED,
      pose !== 'dead' && glow(ORANGE, 0, -30, 26),
      chip(ORANGE, 'M-4 -9L-7 -42L0 -58L7 -42L4 -9Z'),
      line('M0 -10V-46', 3.4, YELLOW),
      limb(GOLD, 3.4, 'M-9 -11Q0 -5 9 -11'),
    ),
    pair(0, solid(BONE, 'M11 -78Q25 -78 21 -100C36 -86 30 -66 14 -66Z')),
    solid(RED, 'M-18 -72C-18 -88 18 -88 18 -72Q18 -52 0 -46Q-18 -52 -18 -72Z'),
    chip(GOLD, 'M-13 -78L-15 -93L-7 -87L0 -99L7 -87L15 -93L13 -78Z'),
    dot(TEAL, 0, -84, 2.8),
    pair(0, paint(INK, 'M1 -68L15 -75Q16 -62 8 -62T1 -68Z')),
    eyes(pose, 0, -68, 8, 3.6, { shine: YELLOW, mean: true }),
    mouth(pose, 0, -58, 8, true),
  ],
};

export const BOSSES: Record<string, Creature> = { colossus, broodmother, kraken, mammoth, 'demon-king': demonKing };
