// Synthesises each cue from a few plucked notes.
import wavefile from 'wavefile';

const RATE = 44_100;

/** When it starts and how long it lasts, in seconds; its pitch at both ends, in hertz. */
type Note = [start: number, length: number, from: number, to: number];

function melody(step: number, length: number, pitches: number[]): Note[] {
  return pitches.map((pitch, index) => [index * step, length, pitch, pitch]);
}

export const CUES: Record<string, Note[]> = {
  stone: [
    [0, 0.05, 1150, 900],
    [0, 0.09, 420, 380],
  ],
  blow: [[0, 0.11, 420, 130]],
  hurt: [
    [0, 0.2, 190, 90],
    [0, 0.2, 201, 99],
  ],
  pickup: melody(0.06, 0.16, [880, 1319]),
  descend: melody(0.08, 0.2, [659, 523, 392]),
  win: melody(0.11, 0.45, [523, 659, 784, 1047]),
  loss: melody(0.19, 0.5, [392, 311, 262]),
};

/** A 16-bit mono WAV file. */
export function wave(notes: Note[]): Uint8Array {
  const samples = new Int16Array(Math.ceil(RATE * Math.max(...notes.map(([start, length]) => start + length))) + 1);
  for (const [start, length, from, to] of notes) {
    let phase = 0;
    for (let index = 0; index < length * RATE; index++) {
      const along = index / (length * RATE);
      phase += (2 * Math.PI * (from + (to - from) * along)) / RATE;
      // The short rise keeps the start from clicking.
      const loudness = Math.min(1, index / 60) * (1 - along) ** 3;
      samples[Math.floor(start * RATE) + index] += 9000 * loudness * (Math.sin(phase) + 0.3 * Math.sin(2 * phase));
    }
  }
  const file = new wavefile.WaveFile();
  file.fromScratch(1, RATE, '16', samples);
  return file.toBuffer();
}
