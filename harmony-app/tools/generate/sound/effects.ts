// The sound effects. Each has a part above 300 Hz, since a phone's speaker gives little below that.
import { bell, chime, drum, harp, horn, type Instrument, play } from './instruments.ts';
import { type Layer, mix, wave } from './synth.ts';

const RATE = 24_000;
/** In decibels below full scale. What is heard on every turn is the quietest. */
const [FAINT, SOFT, FIRM, LOUD] = [-24, -20, -16, -13];

export interface Effect {
  level: number;
  /** The platform's haptic preset that goes with it. */
  haptic?: 'soft' | 'sharp' | 'hard';
  layers: Layer[];
}

const tone = (pitch: number, to: number, length: number, more?: Partial<Layer>): Layer => ({
  pitch,
  to,
  length,
  ...more,
});
const thud = (pitch: number, length: number, at = 0): Layer =>
  tone(pitch, pitch / 3, length, { shape: 'triangle', at });
const noise = (length: number, more: Partial<Layer>): Layer => ({ pitch: 500, length, shape: 'noise', ...more });
const growl = (pitch: number, to: number, length: number): Layer[] =>
  [1, 1.06].map((tuning) => tone(pitch * tuning, to * tuning, length, { shape: 'saw', attack: 0.04, below: 1100 }));
const metal = (pitch: number, length: number, at = 0): Layer[] =>
  [1, 1.47, 2.09, 2.92].map((multiple, index) => ({
    pitch: pitch * multiple,
    length: length / (1 + index / 3),
    volume: 1 / (1 + index),
    at,
  }));
const crackle = (times: number[], above: number): Layer[] => times.map((at) => noise(0.02, { at, above, volume: 0.6 }));
const tune = (instrument: Instrument, notes: string, beat: number, volume?: number): Layer[] =>
  play(instrument, notes, beat, volume).layers;

export const EFFECTS: Record<string, Effect> = {
  // Slate on wood: the click of the stone, then the board's own note.
  stone: {
    level: FIRM,
    haptic: 'sharp',
    layers: [noise(0.012, { above: 2500 }), tone(2300, 2200, 0.03), tone(940, 900, 0.06), tone(410, 400, 0.11)],
  },

  step: { level: FAINT, layers: [thud(420, 0.05), noise(0.04, { below: 1400, volume: 0.6 })] },
  leap: { level: SOFT, layers: [noise(0.16, { attack: 0.07, below: 2200, volume: 0.5 }), tone(300, 700, 0.14)] },
  dodge: { level: SOFT, layers: [noise(0.13, { attack: 0.04, above: 2600 }), tone(900, 1500, 0.1, { volume: 0.4 })] },
  swing: { level: SOFT, layers: [noise(0.1, { attack: 0.05, below: 3000 }), tone(700, 350, 0.1, { volume: 0.3 })] },
  skill: {
    level: SOFT,
    haptic: 'soft',
    layers: [tone(440, 990, 0.16, { shape: 'triangle' }), tone(660, 1480, 0.2, { volume: 0.4 })],
  },
  shot: {
    level: SOFT,
    layers: [
      tone(620, 480, 0.07, { shape: 'saw', below: 2400 }),
      noise(0.14, { attack: 0.03, above: 3200, volume: 0.5 }),
    ],
  },
  scroll: {
    level: FIRM,
    haptic: 'soft',
    layers: [...crackle([0, 0.03, 0.07], 3000), ...tune(chime, '- D5 G#5 D6 G#6:3', 0.05)],
  },

  blow: { level: FIRM, haptic: 'sharp', layers: [noise(0.05, { below: 3200 }), thud(520, 0.11)] },
  hurt: {
    level: LOUD,
    haptic: 'hard',
    layers: [noise(0.07, { below: 1800 }), thud(330, 0.2), ...growl(310, 170, 0.2)],
  },
  block: { level: FIRM, haptic: 'sharp', layers: [noise(0.015, { above: 3000 }), ...metal(830, 0.26)] },
  slam: { level: LOUD, haptic: 'hard', layers: [noise(0.16, { below: 1000 }), thud(260, 0.18), thud(480, 0.07, 0.04)] },
  stun: { level: SOFT, layers: [...tune(chime, 'E6 C6 E6 C6', 0.045), tone(800, 600, 0.2, { volume: 0.3 })] },
  slay: {
    level: FIRM,
    haptic: 'soft',
    layers: [noise(0.2, { below: 1600, volume: 0.7 }), tone(640, 140, 0.24, { shape: 'saw', below: 1500 })],
  },
  fall: { level: FIRM, layers: [tone(1100, 260, 0.42, { attack: 0.02 }), thud(300, 0.1, 0.42)] },
  web: { level: SOFT, layers: [noise(0.09, { below: 900 }), tone(260, 560, 0.12), tone(480, 300, 0.1, { at: 0.09 })] },
  drain: { level: SOFT, layers: [tone(880, 330, 0.32, { attack: 0.1 }), tone(932, 311, 0.32, { attack: 0.1 })] },

  blast: {
    level: LOUD,
    haptic: 'hard',
    layers: [noise(0.06, { above: 1200 }), noise(0.6, { below: 700, volume: 2.5 }), thud(170, 0.4)],
  },
  fire: {
    level: SOFT,
    layers: [noise(0.34, { attack: 0.07, below: 1200 }), ...crackle([0.06, 0.13, 0.17, 0.27], 2500)],
  },
  lightning: {
    level: FIRM,
    haptic: 'sharp',
    layers: [
      ...crackle([0, 0.03, 0.05, 0.1], 1800),
      tone(1700, 500, 0.16, { shape: 'saw', volume: 0.6 }),
      noise(0.25, { below: 900, at: 0.03 }),
    ],
  },
  trap: {
    level: FIRM,
    haptic: 'sharp',
    layers: [thud(700, 0.03), noise(0.07, { above: 4000, at: 0.03 }), ...metal(1500, 0.16, 0.03)],
  },
  roll: {
    level: SOFT,
    layers: [noise(0.24, { attack: 0.05, below: 600 }), ...[0, 0.06, 0.11, 0.15].map((at) => thud(430, 0.05, at))],
  },

  wake: {
    level: SOFT,
    layers: [tone(520, 540, 0.05, { shape: 'triangle' }), tone(780, 880, 0.12, { shape: 'triangle', at: 0.06 })],
  },
  arrive: {
    level: SOFT,
    layers: [noise(0.24, { attack: 0.16, below: 800 }), tone(180, 420, 0.24, { attack: 0.16, shape: 'triangle' })],
  },
  roar: {
    level: LOUD,
    haptic: 'hard',
    layers: [...growl(150, 85, 0.9), noise(0.8, { attack: 0.1, below: 900 }), ...tune(drum, 'C3', 1)],
  },

  heal: { level: SOFT, layers: tune(chime, 'G5 B5 D6:3', 0.06) },
  shield: { level: SOFT, layers: [tone(400, 620, 0.1, { attack: 0.08 }), ...metal(1240, 0.24, 0.08)] },
  relic: { level: FAINT, layers: [...tune(chime, 'A6', 0.05), ...tune(chime, '- E7', 0.03, 0.5)] },
  coin: { level: SOFT, layers: [...metal(1980, 0.1), ...metal(2640, 0.22, 0.06)] },
  pickup: { level: SOFT, haptic: 'soft', layers: tune(chime, 'A5 E6:2', 0.06) },
  gain: {
    level: FIRM,
    haptic: 'soft',
    layers: [...tune(harp, 'D4+A4', 0.1, 0.6), ...tune(chime, 'D5 F#5 A5 D6:4', 0.06)],
  },

  descend: {
    level: FIRM,
    haptic: 'soft',
    layers: [...tune(chime, 'A4 F4 D4:3', 0.1), ...[0, 0.1, 0.2].map((at) => thud(380, 0.06, at))],
  },
  cleared: {
    level: FIRM,
    haptic: 'soft',
    layers: [...tune(horn, 'A4 D5:3', 0.09), ...tune(chime, '- F#5+A5:4', 0.09, 0.4)],
  },
  unlock: {
    level: FIRM,
    haptic: 'soft',
    layers: [thud(900, 0.03), thud(700, 0.04, 0.07), ...tune(bell, '-:2 E5 B5 E6+G#5', 0.09)],
  },
  win: {
    level: FIRM,
    haptic: 'hard',
    layers: [...tune(chime, 'D5 F#5 A5 D6:6', 0.11), ...tune(harp, 'D4:3 D4+F#4+A4', 0.11, 0.5)],
  },
  loss: {
    level: FIRM,
    haptic: 'hard',
    layers: [...tune(chime, 'A4 F4 D4:4', 0.2), ...tune(harp, '-:2 D3+A3', 0.2, 0.5)],
  },
};

export function renderEffect({ level, layers }: Effect): Uint8Array {
  const end = Math.max(...layers.map(({ at = 0, length }) => at + length));
  return wave(mix(layers, end + 0.005, RATE), RATE, level);
}
