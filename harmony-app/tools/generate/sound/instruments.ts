// The instruments of the music and the jingles, and the notation that they play from.
import type { Layer } from './synth.ts';

export type Instrument = (pitch: number, length: number) => Layer[];

/** Each overtone is a multiple of the pitch, a volume, and a share of the length. */
function struck(ring: number, ...overtones: [number, number, number][]): Instrument {
  return (pitch, length) =>
    overtones.map(([multiple, volume, share]) => ({
      pitch: pitch * multiple,
      volume,
      length: (length + ring) * share,
    }));
}

export const harp = struck(1, [1, 1, 1], [2, 0.35, 0.5], [3, 0.12, 0.25]);
export const zither = struck(1.6, [1, 1, 1], [2, 0.6, 0.7], [3, 0.35, 0.4], [4, 0.2, 0.25], [5, 0.1, 0.12]);
export const bell = struck(1.4, [1, 1, 1], [2, 0.2, 0.6], [2.76, 0.22, 0.3], [5.4, 0.06, 0.1]);
export const chime = struck(0.2, [1, 1, 1], [2, 0.3, 0.6], [4, 0.12, 0.25]);

/** Two voices a little apart, which beat slowly against each other. */
export const strings: Instrument = (pitch, length) =>
  [0.998, 1.002].map((tuning) => ({
    pitch: pitch * tuning,
    length: length * 1.4,
    attack: length * 0.45,
    shape: 'triangle',
    volume: 0.5,
  }));

export const horn: Instrument = (pitch, length) => [
  { pitch, length: length + 0.25, attack: 0.06, shape: 'saw', below: pitch * 3, volume: 0.5 },
  { pitch, length: length + 0.25, attack: 0.06, volume: 0.5 },
];

export const drum: Instrument = (pitch) => [
  { pitch: pitch * 1.6, to: pitch * 0.8, length: 0.28, shape: 'triangle' },
  { pitch: 400, length: 0.05, shape: 'noise', below: 900, volume: 0.5 },
];

const SEMITONES: Record<string, number> = { C: -9, D: -7, E: -5, F: -4, G: -2, A: 0, B: 2, '#': 1, b: -1, '': 0 };

function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (letter === undefined) throw new Error(`${name} is not a note`);
  return 440 * 2 ** (Number(octave) - 4 + (SEMITONES[letter] + SEMITONES[accidental]) / 12);
}

/**
 * Plays notes such as `D4 F#4:2 D4+A4:0.5 -:3 |`: a note of one beat, one of two, a chord, a rest and a bar line.
 * `beat` is in seconds.
 */
export function play(
  instrument: Instrument,
  notes: string,
  beat: number,
  volume = 1,
): { layers: Layer[]; end: number } {
  const layers: Layer[] = [];
  let at = 0;
  for (const word of notes.trim().split(/[\s|]+/)) {
    const [chord, beats = '1'] = word.split(':');
    const length = Number(beats) * beat;
    for (const name of chord === '-' ? [] : chord.split('+')) {
      const tones = instrument(pitchOf(name), length);
      layers.push(...tones.map((tone) => ({ ...tone, at, volume: (tone.volume ?? 1) * volume })));
    }
    at += length;
  }
  return { layers, end: at };
}
