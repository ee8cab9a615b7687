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
  mix,
  shade,
} from './palette.ts';
import { chip, dot, ellipse, glow, limb, line, move, oval, paint, pair, rectangle, scale, solid, turn } from './pen.ts';
import { by, eyes, flame, isFierce, mouth, wield } from './rig.ts';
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
      limb(VIOLET, 4.4, 'M14 -36L36 -76L48 -52M14 -32L40 -54L50 -24M14 -26L36 -34L45 -3'),
      chip(GOLD, ellipse(36, -76, 3) + ellipse(40, -54, 3) + ellipse(36, -34, 3)),
    ),
    oval(
      PLUM,
      0,
      -62,
      30,
      29,
      pair(0, line('M0 -76Q14 -84 26 -76M0 -64Q16 -74 31 -64', 3.4, LIME)),
      paint(RED, 'M0 -88L6 -74L0 -60L-6 -74Z'),
    ),
    pair(
      0,
      [
        [24, -46, 6],
        [17, -42, 5],
      ].map(([x = 0, y = 0, r = 0]) => oval(BONE, x, y, r)),
    ),
    pair(0, limb(VIOLET, 5, isFierce(pose) ? 'M14 -24L32 -40L30 -70' : 'M12 -20L26 -20L28 0')),
    pair(0, turn(isFierce(pose) ? -26 : 0, 8, -16, solid(BONE, 'M3 -17H14Q16 -4 4 2Q8 -8 3 -17Z'))),
    chip(GOLD, 'M-13 -42L-16 -57L-7 -50L0 -61L7 -50L16 -57L13 -42Z'),
    oval(IRON, 0, -29, 21, 17),
    pair(0, dot(INK, 8, -28, 7.4, 6.6)),
    eyes(pose, 0, -28, 8, 4.6, { shine: LIME, mean: true }),
    pose !== 'asleep' &&
      pose !== 'dead' &&
      pair(
        0,
        [
          [4, -39],
          [11, -39],
          [18, -33],
        ].map(([x, y]) => chip(LIME, ellipse(x, y, 1.7))),
      ),
  ],
};

const SQUID = mix(PINK, WINE, 0.55);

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
    mouth(pose, 0, -30, 5, true),
  ],
};

const mammoth: Creature = {
  falls: 'belly-up',
  draw: (pose) => [
    [-37, -22, 2, 20].map((x, index) =>
      solid(
        index % 2 === 0 ? BARK : shade(BARK, 0.2),
        rectangle(x - 7, -26, 15, 27, 4),
        dot(BONE, x - 2, 0, 2.6),
        dot(BONE, x + 4, 0, 2.6),
      ),
    ),
    turn(
      by(pose, 0, -8, 5),
      -30,
      -14,
      solid(
        shade(BROWN, 0.15),
        'M-48 -20C-54 -60 -30 -80 0 -80L28 -56L30 -18L22 -12L16 -19L8 -12L0 -19L-7 -12L-15 -19L-22 -11L-30 -18L-37 -11L-42 -18Z',
        line('M-41 -44l-2 12M-33 -36l-1 11M-24 -32v9', 1.8, BARK),
        paint(WHITE, 'M-52 -50Q-42 -48 -40 -56Q-32 -52 -28 -62Q-18 -60 -12 -72V-90H-52Z'),
      ),
      pair(12, solid(BARK, 'M26 -76C50 -88 52 -52 34 -44Q26 -52 26 -76Z', dot(TAN, 38, -64, 5, 10))),
      solid(BROWN, 'M-10 -62C-12 -100 36 -100 34 -62Q34 -42 12 -38Q-10 -42 -10 -62Z'),
      solid(BARK, 'M-5 -80L-4 -92L3 -90L7 -99L13 -92L20 -98L22 -89L29 -90L29 -79L23 -82L18 -75L12 -81L6 -75L1 -82Z'),
      pair(13, solid(WHITE, 'M20 -46C22 -28 44 -22 45 -44Q45 -50 41 -54C58 -46 52 -16 34 -17Q16 -19 13 -42Z')),
      limb(BROWN, 11, isFierce(pose) ? 'M13 -52Q14 -30 26 -34Q36 -40 34 -58' : 'M13 -52Q10 -28 13 -16Q16 -7 24 -11'),
      paint(BROWN, ellipse(13, -57, 8, 7)),
      line('M9 -48h8M9 -42h8', 1.4, BARK),
      eyes(pose, 13, -64, 11, 4, { mean: true }),
    ),
  ],
};

const demonKing: Creature = {
  falls: 'over',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, 0, -8, 8),
        12,
        -52,
        solid(
          PLUM,
          'M12 -58L36 -92Q54 -70 50 -30Q44 -42 38 -30Q32 -42 22 -30Z',
          line('M36 -90L38 -34M36 -90L24 -36', 1.6, INK),
        ),
        limb(RED, 3, 'M14 -60L36 -92Q52 -72 50 -34'),
      ),
    ),
    pair(0, limb(RED, 10, 'M9 -24L15 -14L13 -6'), solid(IRON, 'M6 -8H20L23 1H5Z')),
    solid(
      RED,
      'M-23 -60H23Q22 -38 13 -24H-13Q-22 -38 -23 -60Z',
      line('M-15 -46Q-6 -41 0 -46Q6 -41 15 -46M0 -46V-30M-6 -36H6', 1.6, WINE),
    ),
    solid(SLATE, 'M-16 -28H16L18 -17L7 -18L0 -6L-7 -18L-18 -17Z', line('M-17 -26H17', 3.6, GOLD)),
    limb(RED, 9, 'M-23 -54L-32 -42L-29 -31M23 -54L31 -42'),
    oval(RED, -29, -29, 6.5),
    pair(
      0,
      solid(
        IRON,
        'M14 -58Q18 -68 28 -64L37 -69L34 -58Q36 -52 33 -49Q22 -50 14 -58Z',
        line('M14 -56Q22 -49 34 -50', 2.6, GOLD),
      ),
    ),
    wield(
      pose,
      35,
      -33,
      RED,
      pose !== 'dead' && glow(ORANGE, 0, -30, 24),
      chip(ORANGE, 'M-4 -9L-6 -40L0 -54L6 -40L4 -9Z'),
      line('M0 -10V-42', 2.4, YELLOW),
      limb(GOLD, 3.4, 'M-9 -11Q0 -5 9 -11'),
    ),
    pair(0, solid(BONE, 'M9 -78Q22 -78 20 -99C32 -84 26 -68 12 -68Z')),
    solid(RED, 'M-15 -72C-15 -86 15 -86 15 -72Q15 -56 0 -50Q-15 -56 -15 -72Z'),
    chip(GOLD, 'M-11 -78L-13 -92L-6 -86L0 -97L6 -86L13 -92L11 -78Z'),
    dot(TEAL, 0, -83, 2.4),
    eyes(pose, 0, -70, 6.6, 3.4, { shine: YELLOW, mean: true }),
    mouth(pose, 0, -62, 6, true),
  ],
};

export const BOSSES: Record<string, Creature> = { colossus, broodmother, kraken, mammoth, 'demon-king': demonKing };
