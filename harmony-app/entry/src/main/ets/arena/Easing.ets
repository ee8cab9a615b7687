import type { Beat } from 'libgamecore.so';

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function bounded(share: number): number {
  return Math.max(0, Math.min(1, share));
}

/** Fast at first, then slow. */
export function easeOut(share: number): number {
  return 1 - Math.pow(1 - bounded(share), 3);
}

/** Up from 0 to 1, and down again. */
export function arch(share: number): number {
  return Math.sin(Math.PI * bounded(share));
}

/** A fixed scatter from 0 to 1, so that a frame looks the same each time that it is drawn. */
export function scatter(seed: number): number {
  const wave = Math.sin(seed * 127.1 + 311.7) * 43758.5453;
  return wave - Math.floor(wave);
}

/** Under 0 before a beat, and from 1 once it has ended. */
export function progress(beat: Beat, age: number): number {
  return age < beat.at ? -1 : beat.span === 0 ? 1 : (age - beat.at) / beat.span;
}
