// Turns layers of ZzFX tones into WAV files at a chosen level.
import wavefile from 'wavefile';

// ZzFX makes an audio context as it loads. Only its samples are used here.
Object.assign(globalThis, { AudioContext: Object });
const { ZZFX } = await import('zzfx');

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };
/** The highest peak, 2 dB below full scale. */
const CEILING = 0.79;

/** One tone. Times are in seconds, and pitches in hertz. */
export interface Layer {
  pitch: number;
  length: number;
  at?: number;
  /** The pitch that it has slid to by its end. */
  to?: number;
  shape?: keyof typeof SHAPES;
  volume?: number;
  /** How long it takes to swell. Without this it is struck, and dies away quickly at first. */
  attack?: number;
  /** Cuts off what lies above this pitch. */
  below?: number;
  /** Cuts off what lies below this pitch. */
  above?: number;
}

function samplesOf(layer: Layer, rate: number): number[] {
  const { pitch, length, to = pitch, shape = 'sine', volume = 1, attack, below = 0, above = 0 } = layer;
  const rise = attack ?? 0.002;
  const [decay, held] = attack === undefined ? [length / 5, 0.3] : [0, 1];
  const envelope = [rise, 0, length - rise - decay];
  const slide = (to - pitch) / length / 500;
  const unused = [0, 0, 0, 0, 0, 0, 0, 0];
  const filter = (above || -below) / 2;
  ZZFX.sampleRate = rate;
  return ZZFX.buildSamples(volume, 0, pitch, ...envelope, SHAPES[shape], 1, slide, ...unused, held, decay, 0, filter);
}

/** What runs past the end comes round to the start, so that a loop has no seam. */
export function mix(layers: Layer[], seconds: number, rate: number): Float64Array {
  const mixed = new Float64Array(Math.round(seconds * rate));
  for (const layer of layers) {
    const start = Math.round((layer.at ?? 0) * rate);
    samplesOf(layer, rate).forEach((sample, index) => (mixed[(start + index) % mixed.length] += sample));
  }
  return mixed;
}

/** The level of the loudest twentieth of a second, in decibels below full scale. */
export function loudness(samples: ArrayLike<number>, rate: number): number {
  const span = Math.round(rate / 20);
  let [energy, most] = [0, 0];
  for (let index = 0; index < samples.length; index++) {
    energy += samples[index] ** 2 - (index < span ? 0 : samples[index - span] ** 2);
    most = Math.max(most, energy);
  }
  return 10 * Math.log10(most / span);
}

/** A 16-bit mono WAV file at `level`, or as near as the ceiling lets it come. */
export function wave(samples: Float64Array, rate: number, level: number): Uint8Array {
  const peak = samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(10 ** ((level - loudness(samples, rate)) / 20), CEILING / peak);
  const file = new wavefile.WaveFile();
  file.fromScratch(1, rate, '16', Int16Array.from(samples.map((sample) => Math.round(sample * gain * 32_767))));
  return file.toBuffer();
}
