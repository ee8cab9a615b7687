import type { Beat } from 'libgamecore.so';
import { arch, between, easeOut, scatter } from './Easing';
import { Stamp } from './Stamp';

/** The drawings of a blow, which point the way that it goes. */
const POINTED: string[] = ['slash'];

function heading(beat: Beat): number {
  return Math.atan2(beat.to.y - beat.from.y, beat.to.x - beat.from.x);
}

function paintBurst(stamp: Stamp, beat: Beat, done: number): void {
  const art = beat.art ?? '';
  const angle = POINTED.includes(art) ? heading(beat) : art === 'whirl' ? done * 6 : 0;
  stamp.opacity((1 - done) * 2);
  stamp.thing(art, beat.to.x, beat.to.y, (art === 'whirl' ? 2.2 : 1) * between(0.6, 1.1, easeOut(done * 1.6)), angle);
}

function paintMissile(stamp: Stamp, beat: Beat, done: number): void {
  const isLob = beat.kind === 'lob';
  const far = Math.hypot(beat.to.x - beat.from.x, beat.to.y - beat.from.y);
  const lift = isLob ? arch(done) * (0.5 + 0.15 * far) : 0;
  const x = between(beat.from.x, beat.to.x, done);
  stamp.thing(beat.art ?? '', x, between(beat.from.y, beat.to.y, done) - lift, 1, isLob ? done * 5 : heading(beat));
}

/** A bolt is jagged, and redrawn as it flickers. A lash is straight, and reaches out and back. */
function paintLine(stamp: Stamp, beat: Beat, done: number): void {
  const isBolt = beat.kind === 'bolt';
  const joints = isBolt ? 7 : 1;
  const reach = isBolt ? 1 : Math.min(1, done * 4, (1 - done) * 3);
  stamp.opacity(isBolt ? (1 - done) * 2 : 1);
  stamp.context.beginPath();
  stamp.context.moveTo(stamp.at(beat.from.x), stamp.at(beat.from.y));
  for (let joint = 1; joint <= joints; joint++) {
    const seed = joint + 10 * Math.floor(done * 4);
    const jag = joint < joints ? 0.5 : 0;
    stamp.context.lineTo(
      stamp.at(between(beat.from.x, beat.to.x, reach * joint / joints) + jag * (scatter(seed) - 0.5)),
      stamp.at(between(beat.from.y, beat.to.y, reach * joint / joints) + jag * (scatter(seed + 50) - 0.5)));
  }
  stamp.stroke(beat.color ?? '', isBolt ? 0.1 : 0.18);
}

function paintSparks(stamp: Stamp, beat: Beat, done: number, seed: number): void {
  const count = beat.amount ?? 0;
  stamp.context.fillStyle = beat.color ?? '';
  for (let spark = 0; spark < count; spark++) {
    const angle = 2 * Math.PI * (spark + scatter(seed + spark)) / count;
    const far = (0.4 + 0.6 * scatter(seed * 3 + spark)) * easeOut(done);
    const side = 0.15 * (1 - done) * stamp.cell;
    const x = stamp.at(beat.from.x + far * Math.cos(angle));
    const y = stamp.at(beat.from.y + far * Math.sin(angle) + 0.5 * done * done);
    stamp.context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

/** `stacked` counts the earlier figures on the same cell. */
export function paintFigure(stamp: Stamp, beat: Beat, done: number, stacked: number): void {
  // Side by side, two figures would read as one number. Near the top edge they pile downward.
  const pile = 0.42 * stacked * (beat.from.y < 3 ? 1 : -1);
  const y = Math.max(-0.3, beat.from.y - 0.2 - 0.5 * easeOut(done)) + pile;
  stamp.opacity((1 - done) * 3);
  stamp.words(beat.text ?? '', beat.color ?? '', beat.from.x, y, 0.5 + 0.2 * arch(done * 4));
}

/** Draws a beat that is in progress, if it is one of those that fly over the creatures. */
export function paintEffect(stamp: Stamp, beat: Beat, done: number, seed: number): void {
  if (beat.kind === 'burst') {
    paintBurst(stamp, beat, done);
  } else if (beat.kind === 'bolt' || beat.kind === 'lash') {
    paintLine(stamp, beat, done);
  } else if (beat.kind === 'shot' || beat.kind === 'lob') {
    stamp.opacity(1);
    paintMissile(stamp, beat, done);
  } else if (beat.kind === 'sparks') {
    stamp.opacity(1);
    paintSparks(stamp, beat, done, seed);
  }
}
