// The monsters that stand on two legs, or float as if they did.
import { sword } from './heroes.ts';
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
  LIME,
  OLIVE,
  ORANGE,
  PINK,
  PLUM,
  RED,
  SKIN,
  SKY,
  SLATE,
  STEEL,
  STONE,
  TAN,
  TEAL,
  WHITE,
  WINE,
  YELLOW,
  mix,
  shade,
} from './palette.ts';
import {
  chip,
  dot,
  ellipse,
  glow,
  limb,
  line,
  move,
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
import { by, eyes, feet, flame, isFierce, mouth, robe, wield } from './rig.ts';
import type { Creature, Pose } from './rig.ts';

/** A skull about 44 wide, centred on the origin. */
export const skull = (pose: Pose, shine: string): Parts => [
  move(0, isFierce(pose) ? 5 : 0, chip(BONE, rectangle(-11, 12, 26, 11, 4)), line('M-4 15v4M2 15v4M8 15v4', 1.8)),
  solid(
    BONE,
    'M-22 -2C-22 -28 23 -28 23 -2Q23 9 15 10V16H-11V10Q-22 9 -22 -2Z',
    line('M-4 12v4M2 12v4M8 12v4M-8 -21l3 6l-3 3', 1.8),
  ),
  dot(INK, -7, -2, 7, 7.5),
  dot(INK, 11, -2, 7, 7.5),
  paint(INK, 'M2 4l3 6h-6Z'),
  eyes(pose, 2, -2, 9, 2.8, { shine }),
];

export const bomb = (x: number, y: number, radius: number): Parts =>
  move(
    x,
    y,
    scale(
      radius / 16,
      radius / 16,
      limb(TAN, 3, 'M4 -18Q6 -27 13 -26'),
      chip(STONE, 'M-2 -21l12 3l-2 7l-12 -3Z'),
      oval(SLATE, 0, 0, 16, 16, dot(WHITE, -6, -6, 3.6)),
      glow(ORANGE, 15, -27, 15),
      paint(YELLOW, star(15, -27, 6, 8, 3.4)),
    ),
  );

const heap: Parts = [
  limb(BONE, 5.5, 'M-36 -4L-10 -12M12 -4L38 -14M-24 -20L20 -2'),
  move(0, -24, turn(18, 0, 0, scale(0.9, 0.9, skull('dead', RED)))),
];

const skeleton: Creature = {
  falls: 'as-drawn',
  draw: (pose) =>
    pose === 'dead'
      ? heap
      : [
          limb(BONE, 5.5, 'M-6 -18L-11 -4h-5M6 -18L10 -4h6M-12 -38L-24 -30L-23 -19M12 -38L26 -28'),
          chip(COAL, rectangle(-11, -42, 22, 22, 6)),
          limb(BONE, 4, 'M0 -42V-18M-13 -37H13M-11 -30H11M-8 -23H8'),
          wield(pose, 30, -27, BONE, sword(STONE, 46, BROWN)),
          move(0, -65, skull(pose, RED)),
        ],
};

const goblin: Creature = {
  falls: 'over',
  draw: (pose) => [
    feet(GREEN, 10),
    robe(BROWN, 16, -34, line('M-18 -17H18', 4, BARK)),
    oval(GREEN, -19, -22, 6),
    pair(0, solid(GREEN, 'M14 -58L44 -68Q38 -44 16 -41Z', paint(PINK, 'M20 -55L37 -62Q32 -49 20 -47Z'))),
    chip(BARK, 'M-8 -66L-8 -79L-1 -71L4 -82L8 -66Z'),
    oval(GREEN, 0, -50, 22, 19),
    eyes(pose, 3, -54, 9, 4.8, { mean: true }),
    mouth(pose, 3, -41, 9, true),
    chip(LIME, 'M2 -51L11 -45L1 -44Z'),
    move(
      by(pose, 29, -2, 18),
      -23,
      turn(
        by(pose, 6, 84, 90),
        0,
        0,
        limb(TAN, 4.5, 'M0 21V-44'),
        chip(STEEL, 'M0 -66L8 -46L0 -40L-8 -46Z'),
        limb(RED, 4, 'M-4 -39H4'),
        oval(GREEN, 0, 0, 6),
      ),
    ),
  ],
};

const archer: Creature = {
  falls: 'over',
  draw: (pose) => {
    const pull = by(pose, 22, 0, 22);
    return [
      turn(
        -24,
        -18,
        -36,
        chip(WHITE, 'M-26 -54l-2 -16l5 4l4 -6l3 6l5 -3l-2 15Z'),
        solid(BARK, rectangle(-27, -56, 15, 36, 4)),
      ),
      move(
        -7,
        0,
        feet(BARK, 10),
        robe(WINE, 17, -38, line('M-18 -18H18', 4, BARK)),
        solid(RED, 'M-20 -50C-22 -66 -14 -76 -8 -90C4 -80 24 -72 23 -52C23 -30 -18 -30 -20 -50Z'),
        dot(INK, 6, -52, 14, 13),
        eyes(pose, 7, -53, 6.4, 3.5, { shine: YELLOW, mean: true }),
      ),
      line(`M22 -74L${pull} -38L22 -2`, 2, WHITE),
      limb(GOLD, 5.5, 'M20 -78Q22 -70 30 -64Q48 -38 30 -12Q22 -6 20 2'),
      pose !== 'strike' &&
        pose !== 'dead' &&
        move(pose === 'windUp' ? 0 : -2, -38, limb(BONE, 3, `M${pull} 0H44`), chip(STEEL, 'M42 -6L55 0L42 6Z')),
      oval(SKIN, pull - 2, -36, 5.5),
    ];
  },
};

const shaman: Creature = {
  falls: 'over',
  draw: (pose) => [
    feet(BROWN, 11),
    solid(
      GOLD,
      'M-15 -32H15L23 -7L14 -11L9 -5L1 -10L-7 -5L-13 -11L-23 -7Z',
      line('M-9 -28l-4 16M0 -28V-12M9 -28l4 16', 1.8, BROWN),
    ),
    [-58, -30, 0, 30, 58].map((degrees, index) =>
      turn(
        degrees,
        -1,
        -54,
        solid(
          index % 2 === 0 ? RED : TEAL,
          'M-1 -62Q-14 -80 -1 -97Q12 -80 -1 -62Z',
          paint(WHITE, 'M-12 -88H10V-99H-12Z'),
        ),
      ),
    ),
    wield(
      pose,
      34,
      -26,
      BROWN,
      limb(TAN, 4.5, 'M0 22V-28'),
      glow(TEAL, 0, -35, isFierce(pose) ? 28 : 16),
      chip(TEAL, 'M0 -47L8 -35L0 -24L-8 -35Z'),
    ),
    oval(BROWN, -24, -30, 6),
    solid(
      TAN,
      'M-20 -70Q0 -78 20 -70C23 -44 14 -26 0 -22C-14 -26 -23 -44 -20 -70Z',
      paint(TEAL, 'M-24 -64H24V-49H-24Z'),
      line('M-20 -44l8 2M20 -44l-8 2M0 -74V-46', 3.2, RED),
    ),
    pair(0, dot(INK, 9, -56, 6.4, 5.4)),
    eyes(pose, 0, -56, 9, 3, { shine: WHITE }),
    chip(WHITE, rectangle(-8, -40, 16, isFierce(pose) ? 12 : 8, 3)),
    line('M-3 -40v8M3 -40v8', 1.6),
  ],
};

const NINJA = mix(SLATE, BLUE, 0.4);

const assassin: Creature = {
  falls: 'over',
  draw: (pose) => [
    solid(RED, 'M-8 -42C-22 -54 -34 -46 -48 -60L-43 -47L-50 -38C-34 -30 -22 -40 -8 -34Z'),
    limb(RED, 4.5, 'M-14 -71L-30 -82M-14 -71L-33 -71'),
    limb(NINJA, 10, 'M-6 -18L-23 -5M6 -18L19 -14L19 -5'),
    oval(NINJA, 0, -28, 15, 15, line('M-16 -20H16', 4.5, RED), line('M-8 -40L6 -24', 2, STEEL)),
    wield(pose, 31, -30, SKIN, chip(WHITE, 'M-4 -6Q-8 -32 8 -52Q4 -28 5 -6Z'), limb(GOLD, 3.6, 'M-7 -7H8')),
    oval(NINJA, 3, -59, 22, 21, paint(SKIN, rectangle(-11, -66, 38, 15, 7)), line('M-20 -71Q3 -75 26 -70', 5, RED)),
    eyes(pose, 9, -58, 8.5, 4.2, { mean: true, bead: true }),
    limb(RED, 7, 'M-12 -40Q2 -35 16 -40'),
    chip(WHITE, star(by(pose, -24, -32, -22), by(pose, -22, -56, -24), 4, 13, 4.4)),
  ],
};

const MARBLE = mix(STEEL, BONE, 0.3);

const gargoyle: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, 0, -12, 14),
        10,
        -40,
        solid(
          STONE,
          'M10 -38L30 -62L36 -88L41 -76Q54 -60 49 -38Q44 -48 39 -38Q32 -44 28 -32Q20 -36 14 -28Z',
          line('M38 -74L39 -40M33 -64L28 -36', 2, SLATE),
        ),
      ),
    ),
    solid(IRON, 'M-28 -12H28V-6H22V2H-22V-6H-28Z'),
    pair(0, oval(STONE, 16, -22, 9, 11)),
    oval(MARBLE, 0, -32, 15, 19),
    pair(
      0,
      limb(MARBLE, 8, isFierce(pose) ? 'M13 -40L27 -38L31 -52' : 'M12 -38L8 -14'),
      solid(STONE, 'M5 -72Q16 -76 12 -92Q26 -76 15 -62Z'),
    ),
    solid(
      MARBLE,
      'M-27 -66L-17 -63Q0 -82 17 -63L27 -66L19 -52Q17 -35 0 -35T-19 -52Z',
      line('M2 -73l-3 6l3 4', 1.6),
      dot(OLIVE, -11, -68, 6, 3.4),
    ),
    pair(0, paint(SLATE, 'M2 -57L16 -63Q16 -50 9 -50T2 -57Z')),
    eyes(pose, 0, -56, 9, 3.4, { shine: YELLOW, mean: true }),
    mouth(pose, 0, -45, 8, true),
  ],
};

const yeti: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(WHITE, 15, 'M-12 -22L-14 -9M12 -22L14 -9'),
    feet(SKY, 15, 11),
    pair(
      0,
      turn(
        by(pose, 0, -122, -44),
        22,
        -56,
        oval(SKY, 40, -18, 9.5, 9.5, line('M37 -14v6M43 -14v6', 1.6)),
        solid(WHITE, 'M16 -66Q40 -68 46 -52L50 -50L47 -44L50 -24L44 -28L40 -22L36 -28L31 -24L30 -44L18 -46Z'),
      ),
    ),
    solid(
      WHITE,
      'M-21 -18L-23 -50L-27 -58L-22 -62L-25 -72L-17 -74L-14 -86L-5 -83L2 -94L8 -83L17 -85L18 -75L26 -71L22 -62L27 -57L23 -50L21 -18L14 -20L8 -13L1 -19L-7 -13L-13 -20Z',
      dot(ICE, 0, -30, 13, 11),
      line('M-6 -32l3 5l3 -4l3 4l3 -5', 2, STEEL),
    ),
    solid(SKY, 'M-15 -73Q2 -66 18 -73Q25 -44 2 -42Q-21 -44 -15 -73Z'),
    eyes(pose, 2, -63, 8, 4.2, { mean: true }),
    mouth(pose, 2, -53, 9, true),
  ],
};

const imp: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(RED, 4, 'M-8 -16C-28 -6 -38 -14 -38 -28'),
    chip(RED, 'M-46 -26L-39 -42L-30 -27Z'),
    solid(WINE, 'M-8 -34L-26 -62Q-38 -56 -40 -46Q-32 -48 -30 -40Q-22 -42 -20 -30Z'),
    limb(RED, 7, 'M-6 -16L-9 -4M6 -16L9 -4'),
    oval(RED, 0, -25, 13, 14, dot(ORANGE, 3, -22, 7, 9)),
    pair(1, chip(BONE, 'M6 -66Q17 -70 17 -85Q28 -68 17 -58Z'), chip(RED, 'M17 -56L30 -58L18 -45Z')),
    oval(RED, 1, -52, 20, 18),
    eyes(pose, 3, -55, 8, 4.4, { shine: YELLOW, mean: true }),
    mouth(pose, 3, -44, 8, true),
    limb(RED, 6, `M10 -30L${by(pose, 32, 34, 42)} ${by(pose, -28, -56, -34)}`),
    (pose === 'idle' || pose === 'windUp') && flame(36, by(pose, -31, -59, 0), by(pose, 28, 44, 0)),
  ],
};

const HIDE = mix(TAN, OLIVE, 0.45);

const ogre: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(HIDE, 15, 'M-15 -16V-6M11 -16V-6'),
    limb(HIDE, 14, 'M-24 -56Q-42 -46 -39 -26'),
    oval(
      HIDE,
      -3,
      -40,
      30,
      29,
      paint(BARK, 'M-36 -26Q0 -16 32 -26V0H-36Z'),
      line('M-20 -48q8 6 15 1M2 -47q8 5 15 -1', 2, BROWN),
      dot(BROWN, 0, -30, 2),
    ),
    chip(BARK, 'M-12 -20H10L7 -5L0 -9L-8 -4Z'),
    wield(
      pose,
      32,
      -30,
      HIDE,
      chip(STEEL, 'M-8 -48l-10 -3l10 -6ZM9 -50l10 -5l-11 -4ZM7 -33l10 -3l-9 -6Z'),
      solid(BROWN, 'M-4 10L-11 -52C-10 -68 11 -68 11 -52L4 10Z'),
      oval(HIDE, 0, 0, 9),
    ),
    pair(0, chip(HIDE, ellipse(19, -72, 5))),
    solid(HIDE, 'M-14 -78C-12 -92 12 -92 14 -78Q24 -54 0 -53Q-24 -54 -14 -78Z'),
    eyes(pose, 1, -76, 7, 3.6, { mean: true }),
    paint(INK, rectangle(-11, -66, 24, isFierce(pose) ? 9 : 3.4, 1.7)),
    pair(1, chip(WHITE, 'M7 -61L12 -72L14 -61Z')),
  ],
};

const SHROUD = mix(ICE, TEAL, 0.3);

const wraith: Creature = {
  falls: 'flat',
  draw: (pose) => [
    glow(TEAL, 0, -46, 52, 0.4),
    solid(
      SHROUD,
      'M-22 -60C-22 -94 26 -94 26 -60C26 -42 24 -30 16 -14L10 -24L0 -6L-6 -20L-22 -6L-21 -20L-42 -14C-28 -28 -22 -42 -22 -60Z',
      line('M-8 -40Q-10 -28 -18 -20M8 -38Q8 -28 4 -20', 2.4, TEAL),
    ),
    pair(
      2,
      turn(
        by(pose, 0, -42, 14),
        20,
        -46,
        solid(SHROUD, 'M18 -54Q34 -58 46 -46L40 -45L43 -36L35 -41L33 -32L28 -41L18 -38Z'),
      ),
    ),
    paint(INK, 'M4 -80C22 -74 24 -48 4 -44C-16 -48 -14 -74 4 -80Z'),
    eyes(pose, 4, -64, 6.6, 3.8, { shine: TEAL, mean: true }),
    isFierce(pose) && dot(TEAL, 4, -52, 3, 4.4),
  ],
};

const ROCK = mix(BROWN, STONE, 0.5);

const golem: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(0, solid(shade(ROCK, 0.15), 'M5 -22H22L26 0H4Z')),
    solid(
      ROCK,
      'M-28 -68L0 -74L28 -68L30 -46L18 -18H-18L-30 -46Z',
      glow(ORANGE, 0, -42, 24, 0.9),
      line('M0 -42L-13 -52L-22 -49M0 -42L14 -34L16 -24M0 -42L-9 -26M0 -42L16 -54', 2.4, GOLD),
    ),
    chip(YELLOW, 'M0 -50L7 -42L0 -34L-7 -42Z'),
    pair(
      0,
      turn(
        by(pose, 0, -150, 8),
        33,
        -60,
        solid(shade(ROCK, 0.15), rectangle(28, -56, 14, 22, 3)),
        solid(ROCK, 'M26 -38H46L50 -18L44 -10H28L24 -18Z', line('M34 -18v8M42 -18v8', 1.8)),
      ),
      solid(ROCK, 'M22 -72L38 -76L48 -64L44 -52H26Z'),
    ),
    solid(ROCK, 'M-13 -86L11 -88L16 -80L14 -61H-13L-16 -78Z', paint(INK, 'M-11 -79H13V-69H-11Z')),
    eyes(pose, 1, -74, 6, 3, { shine: GOLD }),
  ],
};

const necromancer: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(-2, solid(WINE, 'M6 -44L30 -70L24 -38Z')),
    solid(
      PLUM,
      'M-16 -46H12L26 -2L14 -5L6 0L-4 -5L-14 0L-20 -5L-32 -2Z',
      paint(COAL, 'M-6 -46H2L8 2H-12Z'),
      line('M-6 -44L-12 0M2 -44L8 0', 2, LIME),
    ),
    solid(
      PLUM,
      'M-23 -56C-24 -74 -12 -82 -2 -96C8 -82 20 -74 19 -56C18 -34 -22 -34 -23 -56Z',
      dot(INK, -1, -57, 16, 17),
    ),
    move(-1, -57, scale(0.6, 0.62, skull(pose, LIME))),
    wield(
      pose,
      33,
      -28,
      BONE,
      limb(BARK, 4.5, 'M0 26V-34'),
      pose !== 'dead' && flame(0, -32, isFierce(pose) ? 42 : 34, [GREEN, LIME]),
      move(0, -39, scale(0.36, 0.36, skull('idle', INK))),
    ),
    isFierce(pose) && flame(-34, -36, 24, [GREEN, LIME, YELLOW]),
  ],
};

const bomber: Creature = {
  falls: 'over',
  draw: (pose) => [
    move(
      -12,
      0,
      feet(BARK, 11),
      robe(BLUE, 21, -36, line('M-22 -16H22', 5, BARK)),
      oval(SKIN, 0, -50, 19, 18),
      solid(ORANGE, 'M-20 -50Q-6 -42 3 -45Q12 -42 20 -50Q24 -30 12 -24L8 -16L2 -21L-4 -15L-8 -24Q-24 -30 -20 -50Z'),
      solid(IRON, 'M-20 -58C-20 -84 20 -84 20 -58Z'),
      limb(BARK, 5, 'M-20 -57H20'),
      pair(3, chip(GOLD, ellipse(13, -56, 8.5)), dot(ICE, 13, -56, 6)),
      eyes(pose, 3, -56, 10, 3.2, { bead: true }),
      mouth(pose, 3, -37, 6),
      chip(PINK, ellipse(4, -46, 5, 4)),
    ),
    pose !== 'strike' && pose !== 'dead' && bomb(by(pose, 29, 26, 0), by(pose, -48, -76, 0), 20),
    limb(BLUE, 7, `M6 -28L${by(pose, 24, 22, 34)} ${by(pose, -24, -50, -40)}`),
    oval(SKIN, by(pose, 27, 24, 37), by(pose, -26, -54, -42), 6.5),
  ],
};

export const FOLK: Record<string, Creature> = {
  skeleton,
  goblin,
  archer,
  shaman,
  assassin,
  gargoyle,
  yeti,
  imp,
  ogre,
  wraith,
  golem,
  necromancer,
  bomber,
};
