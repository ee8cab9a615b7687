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
  PINE,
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
  VIOLET,
  WHITE,
  YELLOW,
  light,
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
      oval(mix(SLATE, IRON, 0.6), 0, 0, 16, 16, dot(WHITE, -6, -6, 3.6)),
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
    const [pull, tip] = [by(pose, 22, -4, 22), by(pose, 22, 16, 24)];
    return [
      turn(
        -24,
        -18,
        -36,
        chip(RED, 'M-26 -54l-2 -16l5 4l4 -6l3 6l5 -3l-2 15Z'),
        solid(BARK, rectangle(-27, -56, 15, 36, 4)),
      ),
      move(
        -8,
        0,
        limb(BONE, 5.5, 'M-6 -14L-12 -3h-4M6 -14L11 -3h6'),
        solid(TEAL, 'M-12 -40H12L18 -12L10 -16L4 -10L-3 -15L-10 -10L-19 -13Z', line('M-20 -23H20', 4, BARK)),
        solid(TEAL, 'M-21 -52C-23 -68 -20 -78 -24 -90C-2 -88 25 -78 24 -54C24 -30 -19 -30 -21 -52Z'),
        dot(INK, 5, -55, 17, 17),
        move(5, -56, scale(0.64, 0.64, skull(pose, YELLOW))),
      ),
      line(`M${tip} -76L${pull} -34L${tip} 2`, 2, WHITE),
      limb(BONE, 5, 'M4 -32H36'),
      limb(GOLD, 5.5, `M${tip - 2} -80Q${tip} -70 31 -62Q48 -34 31 -10Q${tip} -4 ${tip - 2} 4`),
      pose !== 'strike' &&
        pose !== 'dead' && [
          pose === 'windUp' && glow(YELLOW, 52, -34, 20),
          move(0, -34, limb(TAN, 3, `M${pull} 0H44`), chip(STEEL, 'M42 -7L57 0L42 7Z')),
        ],
      oval(BONE, pull - 2, -33, 5.5),
    ];
  },
};

const shaman: Creature = {
  falls: 'over',
  draw: (pose) => [
    feet(BARK, 11),
    solid(
      ORANGE,
      'M-16 -42H14L25 -8L16 -12L10 -5L1 -11L-8 -5L-15 -12L-26 -8Z',
      line('M-26 -18l7 -5l7 5l7 -5l7 5l7 -5l7 5l7 -5', 3, WHITE),
    ),
    pair(-1, limb(BONE, 4.5, 'M10 -72Q26 -76 27 -96M17 -75L14 -90M24 -81L36 -85')),
    solid(BROWN, 'M-24 -56C-26 -84 24 -84 22 -56L26 -38L16 -40L12 -30L-1 -36L-14 -30L-18 -40L-28 -38Z'),
    solid(
      WHITE,
      'M-18 -68Q-1 -78 16 -68C19 -48 9 -38 -1 -33C-11 -38 -21 -48 -18 -68Z',
      line('M-16 -48l7 2M14 -48l-7 2M-1 -74V-64', 3.2, RED),
    ),
    pair(-1, dot(INK, 7, -57, 6, 5.6)),
    eyes(pose, -1, -57, 8, 3, { shine: TEAL }),
    dot(INK, -1, -42, 3, isFierce(pose) ? 5 : 2.4),
    limb(ORANGE, 7, `M-18 -32L-30 ${by(pose, -26, -46, -32)}M16 -32L${by(pose, '33 -26', '41 -46', '21 -24')}`),
    oval(TAN, -32, by(pose, -25, -48, -32), 6),
    wield(
      pose,
      35,
      -26,
      TAN,
      limb(TAN, 4.5, 'M0 22V-26'),
      glow(TEAL, 0, -35, isFierce(pose) ? 30 : 18),
      chip(TEAL, star(0, -35, 3, 11, 11)),
      dot(WHITE, 0, -35, 4),
    ),
  ],
};

const NINJA = mix(IRON, BLUE, 0.55);

const assassin: Creature = {
  falls: 'over',
  draw: (pose) => [
    solid(RED, 'M-8 -42C-22 -56 -34 -48 -48 -64L-43 -50L-51 -42C-34 -34 -22 -42 -8 -34Z'),
    limb(WHITE, 4.5, 'M-14 -72L-29 -85M-14 -72L-33 -74'),
    limb(NINJA, 10, 'M-6 -18L-23 -6M6 -18L19 -15L19 -6'),
    limb(WHITE, 7, 'M-24 -4h-5M19 -3h6'),
    limb(
      NINJA,
      7,
      `M-10 -34L${by(pose, '-26 -25', '-32 -50', '-24 -26')}M10 -34L${by(pose, '30 -29', '38 -50', '18 -28')}`,
    ),
    oval(NINJA, 0, -28, 15, 15, line('M-16 -20H16', 4.5, RED), line('M-8 -40L6 -24', 2.4, WHITE)),
    wield(pose, 32, -29, SKIN, chip(WHITE, 'M-4 -6Q-9 -34 9 -56Q5 -28 5 -6Z'), limb(GOLD, 3.6, 'M-7 -7H8')),
    oval(NINJA, 3, -60, 22, 21, paint(SKIN, rectangle(-12, -67, 40, 17, 8)), line('M-20 -72Q3 -76 26 -71', 5, WHITE)),
    eyes(pose, 8, -58, 8.5, 4.6, { mean: true }),
    limb(RED, 7, 'M-12 -40Q2 -35 16 -40'),
    chip(STEEL, star(by(pose, -30, -35, -28), by(pose, -23, -56, -25), 4, 14, 4.8)),
  ],
};

const MARBLE = mix(STEEL, BONE, 0.5);

const gargoyle: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(
      0,
      turn(
        by(pose, 0, -20, 16),
        10,
        -40,
        solid(
          IRON,
          'M10 -38L28 -60L35 -90L41 -78Q56 -62 50 -36Q44 -48 39 -38Q32 -46 28 -32Q20 -38 14 -28Z',
          line('M38 -74L39 -40M33 -64L28 -36', 2, COAL),
        ),
        limb(STONE, 4.5, 'M14 -42L28 -62L35 -86'),
      ),
    ),
    solid(STONE, 'M-29 -13H29V-6H22V2H-22V-6H-29Z', paint(OLIVE, 'M-30 -14H-12Q-14 -6 -20 -9Q-24 -2 -30 -8Z')),
    pair(0, oval(shade(MARBLE, 0.2), 17, -23, 10, 11)),
    oval(MARBLE, 0, -32, 15, 19, line('M-3 -30l4 5l-3 6', 1.6)),
    pair(
      0,
      limb(MARBLE, 8, isFierce(pose) ? 'M13 -38L28 -36L33 -50' : 'M12 -38L9 -16'),
      chip(WHITE, isFierce(pose) ? 'M27 -52l1 -9l4 6l3 -8l2 8l5 -5l-3 11Z' : 'M3 -16h13l-1 9l-4 -5l-2 6l-2 -6l-3 5Z'),
      solid(SLATE, 'M5 -74Q16 -78 11 -95Q28 -80 16 -64Z'),
    ),
    solid(
      MARBLE,
      'M-29 -70L-18 -66Q0 -86 18 -66L29 -70L21 -54Q18 -35 0 -35T-21 -54Z',
      line('M2 -76l-3 6l3 4', 1.6),
      dot(OLIVE, -11, -71, 6, 3.4),
    ),
    pair(0, paint(INK, 'M2 -59L18 -66Q18 -51 10 -51T2 -59Z')),
    eyes(pose, 0, -57, 10, 3.8, { shine: ORANGE, mean: true }),
    mouth(pose, 0, -46, 9, true),
  ],
};

const FROST = mix(WHITE, ICE, 0.5);

const yeti: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(WHITE, 16, 'M-13 -22L-16 -9M13 -22L16 -9'),
    feet(SKY, 17, 12),
    pair(
      0,
      turn(
        by(pose, 0, -128, -44),
        24,
        -56,
        oval(SKY, 42, -16, 10, 10, line('M39 -12v6M45 -12v6', 1.6)),
        solid(FROST, 'M16 -66Q40 -70 47 -52L52 -49L48 -44L52 -22L46 -27L42 -20L37 -27L32 -22L30 -44L18 -46Z'),
      ),
    ),
    solid(
      WHITE,
      'M-24 -16L-31 -26L-28 -34L-33 -46L-28 -52L-30 -64L-23 -66Q-24 -84 -10 -88L-9 -94L-1 -90L5 -96L9 -89Q26 -86 25 -66L32 -64L29 -52L34 -46L29 -34L32 -26L24 -16L15 -19L8 -11L1 -17L-7 -11L-14 -19Z',
      dot(ICE, 1, -28, 16, 10),
      line('M-22 -40l3 6M24 -40l-3 6M-6 -30l3 5l4 -4l4 4l3 -5', 2, STEEL),
    ),
    pair(1, chip(TAN, 'M17 -80Q32 -82 30 -95Q40 -76 22 -71Z')),
    solid(SKY, 'M-16 -76Q1 -69 18 -76Q27 -43 1 -41Q-25 -43 -16 -76Z'),
    eyes(pose, 1, -65, 8.5, 4.6, { mean: true }),
    mouth(pose, 1, -54, 11, true),
  ],
};

const imp: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(RED, 4, 'M-8 -16C-28 -4 -40 -10 -40 -22'),
    chip(GOLD, 'M-47 -20L-41 -35L-32 -22Z'),
    solid(
      PLUM,
      'M-8 -34L-30 -68Q-46 -60 -47 -44Q-38 -49 -35 -39Q-26 -42 -21 -29Z',
      line('M-30 -66L-35 -41', 2, VIOLET),
    ),
    limb(RED, 7, 'M-6 -16L-11 -5M6 -16L11 -5'),
    feet(COAL, 11, 6),
    oval(RED, 0, -25, 14, 15, dot(GOLD, 3, -21, 8, 9)),
    limb(RED, 6, 'M-11 -31L-19 -22'),
    pair(1, chip(BONE, 'M6 -70Q17 -74 17 -90Q29 -72 18 -62Z'), chip(RED, 'M18 -59L33 -62L19 -46Z')),
    oval(mix(RED, ORANGE, 0.35), 1, -54, 22, 20),
    eyes(pose, 3, -58, 9, 5.2, { mean: true }),
    mouth(pose, 3, -45, 10, true),
    limb(RED, 6, by(pose, 'M11 -29Q26 -20 35 -28', 'M11 -29Q36 -32 39 -54', 'M11 -29L42 -34')),
    oval(RED, by(pose, 37, 39, 44), by(pose, -29, -56, -34), 6),
    (pose === 'idle' || pose === 'windUp') && flame(39, by(pose, -35, -62, 0), by(pose, 30, 46, 0)),
  ],
};

const HIDE = mix(TAN, GOLD, 0.4);

const ogre: Creature = {
  falls: 'over',
  draw: (pose) => [
    limb(HIDE, 15, 'M-17 -16V-7M9 -16V-7'),
    feet(HIDE, 15, 11),
    limb(HIDE, 14, 'M-26 -52Q-42 -44 -40 -26'),
    oval(HIDE, -40, -21, 9),
    oval(
      HIDE,
      -5,
      -38,
      30,
      27,
      dot(light(HIDE), -3, -32, 17, 13),
      paint(PINE, 'M-38 -26Q-4 -16 30 -26V0H-38Z'),
      line('M-30 -58L22 -22', 6, BARK),
      dot(BROWN, -6, -29, 2),
    ),
    chip(PINE, 'M-16 -19H8L5 -5L-3 -9L-12 -4Z'),
    solid(IRON, 'M-40 -50Q-38 -68 -18 -62L-20 -48Z'),
    limb(HIDE, 13, `M18 -48L${by(pose, '30 -32', '36 -52', '20 -30')}`),
    wield(
      pose,
      33,
      -30,
      HIDE,
      chip(STEEL, 'M-8 -48l-10 -3l10 -6ZM9 -50l10 -5l-11 -4ZM7 -33l10 -3l-9 -6Z'),
      solid(BARK, 'M-4 10L-11 -52C-10 -68 11 -68 11 -52L4 10Z', line('M-12 -42H12', 4, IRON)),
      oval(HIDE, 0, 0, 9),
    ),
    pair(-4, chip(HIDE, 'M12 -76L24 -80L16 -64Z')),
    solid(COAL, 'M-10 -86Q-16 -98 -4 -99Q6 -98 2 -86Z'),
    solid(HIDE, 'M-20 -78C-18 -93 10 -93 12 -78Q24 -47 -4 -47Q-32 -47 -20 -78Z'),
    eyes(pose, -3, -74, 8, 4.4, { mean: true }),
    chip(ORANGE, ellipse(-3, -66, 5, 3.4)),
    paint(INK, rectangle(-16, -60, 26, isFierce(pose) ? 10 : 3.4, 1.7)),
    pair(-3, chip(WHITE, 'M4 -55L11 -68L12 -55Z')),
  ],
};

const SHROUD = mix(ICE, TEAL, 0.3);

const wraith: Creature = {
  falls: 'flat',
  draw: (pose) => [
    glow(TEAL, 0, -46, 52, 0.4),
    solid(
      SHROUD,
      'M-21 -62Q-22 -80 -30 -88C0 -102 30 -84 28 -58C27 -40 22 -26 10 -14L8 -23L-6 -5L-7 -17L-26 -5L-22 -18L-46 -16C-28 -26 -21 -42 -21 -62Z',
      paint(TEAL, 'M-50 -24Q-20 -18 -10 -34Q-4 -22 8 -34Q14 -26 30 -36V0H-50Z', 0.6),
    ),
    pair(
      3,
      turn(
        by(pose, 0, -46, 14),
        20,
        -44,
        limb(WHITE, 2.6, 'M38 -46L49 -44M38 -44L47 -37M37 -42L42 -33'),
        solid(SHROUD, 'M18 -52Q30 -56 40 -51L37 -30L31 -38L26 -31L18 -38Z'),
      ),
    ),
    paint(INK, 'M4 -84C26 -78 27 -46 4 -42C-18 -46 -17 -78 4 -84Z'),
    eyes(pose, 4, -68, 7.6, 4.6, { shine: WHITE, mean: true }),
    pose !== 'asleep' && dot(TEAL, 4, -53, isFierce(pose) ? 5 : 3.4, isFierce(pose) ? 7 : 4.4),
  ],
};

const ROCK = mix(BONE, STONE, 0.6);

const golem: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(0, solid(shade(ROCK), 'M5 -22H20L26 -6L23 1H4Z')),
    solid(
      ROCK,
      'M-24 -66L2 -72L26 -64L27 -44L15 -18L-2 -15L-16 -19L-27 -46Z',
      glow(ORANGE, 0, -40, 26, 1),
      line('M0 -40L-12 -50L-22 -47M0 -40L13 -32L14 -22M0 -40L-9 -24M0 -40L16 -52', 3.4, RED),
    ),
    chip(YELLOW, 'M0 -49L8 -40L0 -31L-8 -40Z'),
    pair(
      0,
      turn(
        by(pose, 0, -150, 8),
        34,
        -58,
        solid(shade(ROCK), 'M30 -56H43L45 -34H32Z'),
        solid(ROCK, 'M31 -38L45 -40L52 -24L47 -9L32 -8L27 -22Z', line('M36 -18v9M43 -18v9M38 -38l3 8l-4 4', 1.8)),
      ),
      solid(
        ROCK,
        'M20 -68L33 -78L46 -72L50 -58L40 -50L25 -53Z',
        paint(GREEN, 'M18 -82H52V-68Q44 -62 40 -69Q32 -62 28 -68L18 -66Z'),
      ),
    ),
    solid(ROCK, 'M-13 -88L4 -94L15 -87L18 -72L12 -58H-12L-18 -72Z', line('M3 -94l-3 6l3 4M-6 -64H7', 1.8)),
    pair(0, dot(INK, 7.5, -75, 6, 5.4)),
    eyes(pose, 0, -75, 7.5, 3.4, { shine: GOLD, mean: true }),
  ],
};

const necromancer: Creature = {
  falls: 'flat',
  draw: (pose) => [
    pair(-3, solid(RED, 'M6 -42L31 -74L25 -38Z')),
    solid(
      VIOLET,
      'M-17 -46H11L26 -2L14 -5L6 0L-4 -5L-14 0L-20 -5L-33 -2Z',
      paint(COAL, 'M-7 -46H1L8 2H-13Z'),
      line('M-7 -44L-13 0M1 -44L8 0', 2.4, GOLD),
    ),
    solid(PLUM, `M-16 -44L-36 ${by(pose, -30, -52, -36)}L-30 ${by(pose, -16, -34, -22)}L-16 -28Z`),
    chip(BONE, ellipse(-36, by(pose, -24, -46, -30), 5)),
    pair(-3, chip(GOLD, 'M6 -80L18 -96L16 -72Z')),
    solid(
      PLUM,
      'M-24 -58C-25 -76 -12 -84 -3 -96C7 -84 19 -76 18 -58C17 -36 -23 -36 -24 -58Z',
      dot(INK, -2, -60, 17, 18),
    ),
    solid(WHITE, 'M-13 -54H9Q8 -36 -2 -24Q-12 -36 -13 -54Z'),
    solid(mix(LIME, BONE, 0.6), 'M-15 -66Q-2 -80 11 -66Q11 -50 -2 -50T-15 -66Z'),
    pair(-2, dot(INK, 4, -63, 5, 4.4)),
    eyes(pose, -2, -63, 6, 2.8, { shine: LIME, mean: true }),
    mouth(pose, -2, -49, 4),
    wield(
      pose,
      33,
      -28,
      BONE,
      limb(BROWN, 4.5, 'M0 26V-34'),
      pose !== 'dead' && flame(0, -30, isFierce(pose) ? 46 : 38, [GREEN, LIME]),
      move(0, -39, scale(0.48, 0.48, skull('idle', INK))),
    ),
    isFierce(pose) && flame(-37, by(pose, 0, -52, -36), 24, [GREEN, LIME, YELLOW]),
  ],
};

const bomber: Creature = {
  falls: 'over',
  draw: (pose) => [
    move(
      -13,
      0,
      feet(BARK, 11),
      robe(TAN, 21, -36, line('M-22 -30L22 -12', 5, BARK)),
      [-14, -5, 4].map((x) => turn(20, x, -22, chip(RED, rectangle(x - 3, -30 + x * 0.3, 6, 16, 2)))),
      pair(0, solid(LIME, 'M14 -60L34 -68Q31 -48 16 -44Z')),
      solid(ORANGE, 'M-14 -66L-20 -86L-8 -78L-3 -94L4 -78L16 -88L14 -66Z'),
      oval(LIME, 0, -53, 21, 19),
      limb(BARK, 5, 'M-20 -58H20'),
      pair(2, chip(GOLD, ellipse(12, -58, 9)), dot(ICE, 12, -58, 6.6)),
      eyes(pose, 2, -58, 10, 3.4, { bead: true }),
      mouth(pose, 2, -43, 10, true),
    ),
    pose !== 'strike' && pose !== 'dead' && bomb(by(pose, 30, 27, 0), by(pose, -42, -76, 0), 20),
    limb(LIME, 6, `M6 -28L${by(pose, 24, 22, 34)} ${by(pose, -19, -50, -40)}`),
    oval(LIME, by(pose, 27, 24, 37), by(pose, -20, -54, -42), 6.5),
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
