// A loop for each act of Adventure, and one for gomoku.
import { bell, drum, harp, horn, type Instrument, play, strings, zither } from './instruments.ts';
import { mix, wave } from './synth.ts';

/** A SoundPool plays only the first megabyte of a sound: 30 seconds at this rate. */
const RATE = 16_000;
const SECONDS = 30;
const LEVEL = -27;
/** The room: each echo's delay in seconds, and its volume. */
const ECHOES = [
  [0, 1],
  [0.137, 0.22],
  [0.293, 0.16],
  [0.479, 0.11],
  [0.751, 0.06],
];

export interface Piece {
  beats: number;
  voices: [Instrument, volume: number, notes: string][];
}

export const PIECES: Record<string, Piece> = {
  // D Dorian: a harp walks down the stairs, and a bell answers from far off.
  'act-1': {
    beats: 64,
    voices: [
      [strings, 0.35, 'D3+A3:16 | Bb2+F3:8 | C3+G3:8 | D3+A3:8 | G3+B3:8 | Bb2+F3:8 | A2+E3:8'],
      [
        harp,
        0.6,
        `D4 A4 F4 A4 E4:2 -:2 | D4 A4 F4 A4 G4:2 F4 E4 | D4 F4 Bb4 F4 D4:2 -:2 | E4 G4 C5 G4 E4:2 C4:2 |
         D4 A4 F4 A4 E4:2 -:2 | D4 G4 B4 G4 D4:2 -:2 | D4 F4 Bb4 A4 G4:2 F4:2 | E4 A4 C#4:2 E4:2 -:2`,
      ],
      [bell, 0.4, '-:12 A5:4 | F5:6 D5:2 | E5:8 | -:4 F5:2 A5:2 | B5:6 G5:2 | F5:4 D5:4 | E5:8'],
    ],
  },
  // E minor in three time: drops of water in a cold hall.
  'act-2': {
    beats: 48,
    voices: [
      [strings, 0.35, 'E3+B3:12 | C3+G3:6 | A2+E3:6 | E3+B3:6 | C3+A3:6 | D3+A3:6 | B2+F#3:6'],
      [
        bell,
        0.45,
        `B5:2 F#5 G5:3 | E5:2 B4 F#5:3 | G5:2 E5 B5:3 | A5 G5 E5 C5:3 |
         B5:2 F#5 G5:3 | E5 F#5 A5 C6:3 | B5 A5 F#5 D5:3 | E5:2 D#5 B4:3`,
      ],
      [harp, 0.35, '- G4 B4:4 | - G4 B4:4 | - E4 G4:4 | - E4 A4:4 | - G4 B4:4 | - E4 A4:4 | - F#4 A4:4 | - D#4 F#4:4'],
    ],
  },
  // C Phrygian: a forge's hammer under a slow horn call.
  'act-3': {
    beats: 96,
    voices: [
      [strings, 0.4, 'C3+G3:16 | Db3+Ab3:16 | C3+G3:16 | Bb2+F3:16 | Ab2+Eb3:16 | Db3+F3:8 | G2+D3:8'],
      [drum, 0.4, 'C3:3 C3:3 G3:2 | C3:3 C3:3 G3 G3 | '.repeat(5) + 'C3:3 C3:3 G3:2 | C3:2 C3:2 G3 G3 G3:2'],
      [
        horn,
        0.4,
        `-:8 C4:3 Eb4:3 G4:2 | Ab4:6 F4:2 Db4:8 | -:8 C4:3 G4:3 C5:2 | Db5:6 Bb4:2 F4:8 |
         Eb4:3 Ab4:3 C5:2 Bb4:4 Ab4:4 | F4:6 Db4:2 | D4:4 B3:4`,
      ],
    ],
  },
  // A five-note scale on a zither, with room to think between the phrases.
  gomoku: {
    beats: 56,
    voices: [
      [
        zither,
        0.6,
        `A4:2 B4 D5 E5:4 | D5 B4 A4:2 F#4:4 | E4:2 F#4 A4 B4:3 A4 | F#4:2 E4:2 D4:4 |
         A4 B4 D5 E5 F#5:3 E5 | D5:2 B4:2 A4:3 F#4 | E4:3 F#4 D4:4`,
      ],
      [harp, 0.4, 'D3+A3:8 | B2+F#3:8 | E3+B3:8 | D3+A3:8 | F#3+D4:8 | B2+F#3:8 | A2+E3:4 D3+A3:4'],
    ],
  },
};

export function renderPiece({ beats, voices }: Piece): Uint8Array {
  const layers = voices.flatMap(([instrument, volume, notes]) => {
    const { layers, end } = play(instrument, notes, SECONDS / beats, volume);
    if (Math.abs(end - SECONDS) > 1e-6) throw new Error(`a voice lasts ${(end * beats) / SECONDS} beats, not ${beats}`);
    return layers;
  });
  const dry = mix(layers, SECONDS, RATE);
  const wet = new Float64Array(dry.length);
  for (const [delay, volume] of ECHOES) {
    const shift = Math.round(delay * RATE);
    for (let index = 0; index < dry.length; index++) wet[(index + shift) % wet.length] += volume * dry[index];
  }
  return wave(wet, RATE, LEVEL);
}
