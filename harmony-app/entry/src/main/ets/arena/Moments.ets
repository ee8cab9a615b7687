import type { Beat } from 'libgamecore.so';
import { THINGS } from '../generated/Sprites';
import { arch, between, bounded, easeOut, scatter } from './Easing';
import { Stamp } from './Stamp';

const CONFETTI: string[] = ['#FFD24A', '#FF7A9C', '#6CC6FF', '#8CE86A'];
const RAYS: number = 10;

/** Tints the board, from clear at one distance from a cell to a colour at another. Colours are `RRGGBB`. */
function paintGloom(stamp: Stamp, x: number, y: number, clear: number, full: number, color: string): void {
  const across = stamp.at(x);
  const down = stamp.at(y);
  const gloom = stamp.context.createRadialGradient(across, down, clear * stamp.cell, across, down, full * stamp.cell);
  gloom.addColorStop(0, `#00${color}`);
  gloom.addColorStop(1, `#FF${color}`);
  stamp.context.fillStyle = gloom;
  stamp.context.fillRect(0, 0, stamp.side, stamp.side);
}

export function paintDefeat(stamp: Stamp, x: number, y: number, done: number): void {
  const clear = between(6, 0.6, easeOut(done));
  stamp.opacity(0.78 * bounded(done * 3));
  paintGloom(stamp, x, y, clear, clear + 2.4, '14040C');
}

/** Rays of the beat's colour that grow from a place to so many vp, and turn. */
function paintRays(stamp: Stamp, beat: Beat, x: number, y: number, reach: number, done: number): void {
  const context = stamp.context;
  stamp.opacity(0.3 * Math.min(1, 2 * arch(done)));
  context.beginPath();
  for (let ray = 0; ray < RAYS; ray++) {
    const angle = 2 * Math.PI * ray / RAYS + done;
    context.moveTo(stamp.at(x), stamp.at(y));
    context.arc(stamp.at(x), stamp.at(y), reach * easeOut(done * 2), angle, angle + Math.PI / RAYS);
  }
  context.fillStyle = beat.color ?? '';
  context.fill();
}

function paintVictory(stamp: Stamp, beat: Beat, done: number): void {
  const context = stamp.context;
  paintRays(stamp, beat, beat.from.x, beat.from.y, 1.5 * stamp.side, done);
  stamp.opacity((1 - done) * 4);
  CONFETTI.forEach((color: string, batch: number) => {
    context.fillStyle = color;
    for (let seed = batch * 12; seed < batch * 12 + 12; seed++) {
      const across = stamp.side * scatter(seed) + 0.3 * stamp.cell * Math.sin(done * 9 + seed);
      const down = stamp.side * (done * (1 + scatter(seed + 60)) - 0.6 * scatter(seed + 120));
      context.fillRect(across, down, 0.16 * stamp.cell, 0.2 * stamp.cell * Math.abs(Math.sin(done * 14 + seed)));
    }
  });
}

/** It crosses the half of the board that its cell is not in, so that it hides nobody who matters. */
function paintBanner(stamp: Stamp, beat: Beat, done: number, cells: number): void {
  const lines = (beat.text ?? '').split('\n');
  const y = beat.from.y < cells / 2 ? cells - 2.4 : 1.4;
  const open = Math.min(easeOut(done * 6), bounded((1 - done) * 6));
  const half = (lines.length > 1 ? 0.85 : 0.62) * open;
  const context = stamp.context;
  stamp.opacity(open);
  context.fillStyle = '#E00E0A16';
  context.fillRect(0, stamp.at(y - half), stamp.side, 2 * half * stamp.cell);
  context.fillStyle = beat.color ?? '';
  context.fillRect(0, stamp.at(y - half), stamp.side * easeOut(done * 3), 2);
  context.fillRect(stamp.side * (1 - easeOut(done * 3)), stamp.at(y + half) - 2, stamp.side, 2);
  const slide = 1.5 * (1 - easeOut(done * 5)) - 0.2 * done;
  const x = (cells - 1) / 2 + (beat.art === undefined ? 0 : 1.1) + slide;
  if (beat.art !== undefined) {
    paintRays(stamp, beat, 0.7 - slide, y, 1.6 * stamp.cell, done);
    stamp.opacity(open);
    if (THINGS[beat.art] !== undefined) {
      stamp.thing(beat.art, 0.7 - slide, y, 1.7);
    } else {
      stamp.creature(beat.art, { pose: 'windUp', x: 0.7 - slide, y: y + 1.1, width: 2.3, height: 2.3, facesLeft: false });
    }
  }
  stamp.words(lines[0], beat.color ?? '', x, lines.length > 1 ? y - 0.22 : y, beat.art === undefined ? 0.72 : 0.62);
  if (lines.length > 1) {
    stamp.words(lines[1], '#C9CCE0', x, y + 0.44, 0.38);
  }
}

/** Draws a beat that is in progress, if it is one of those that cover the whole board. */
export function paintMoment(stamp: Stamp, beat: Beat, done: number, cells: number): void {
  if (beat.kind === 'reveal') {
    const clear = 1.5 * cells * done * done;
    stamp.opacity(1);
    paintGloom(stamp, beat.from.x, beat.from.y, clear, clear + 0.2 + 3 * done, '0A0812');
  } else if (beat.kind === 'victory') {
    paintVictory(stamp, beat, done);
  } else if (beat.kind === 'banner') {
    paintBanner(stamp, beat, done, cells);
  }
}
