import type { Actor, Outcome } from 'libgamecore.so';
import { Acting } from './Acting';
import { Stamp } from './Stamp';

/** A creature is drawn a little smaller than its cell, and its feet stand this far above the cell's edge. */
const SIZE: number = 0.94;
const FOOTING: number = 0.1;

function feet(actor: Actor, y: number): number {
  return y + actor.size * (0.5 - FOOTING);
}

/** The hero stands in a ring of light, and so is found at once. */
export function paintShadow(stamp: Stamp, acting: Acting): void {
  const isHero = acting.actor.id === 0 && !acting.isAbsent;
  stamp.opacity(acting.alpha);
  stamp.thing(isHero ? 'hero-ring' : 'shadow', acting.x, acting.y, acting.actor.size * Math.min(1, acting.width));
}

export function paintCreature(stamp: Stamp, acting: Acting): void {
  const actor = acting.actor;
  stamp.opacity(acting.alpha);
  stamp.creature(actor.art, {
    pose: acting.pose,
    x: acting.x,
    y: feet(actor, acting.y) - acting.lift,
    width: acting.width * actor.size * SIZE,
    height: acting.height * actor.size * SIZE,
    facesLeft: acting.facesLeft,
  });
}

/** Its health, and the signs of its state. */
export function paintStatus(stamp: Stamp, acting: Acting): void {
  const actor = acting.actor;
  const isDazed = acting.pose === 'stunned' || acting.pose === 'asleep';
  for (const state of isDazed ? actor.states.concat([acting.pose]) : actor.states) {
    stamp.thing(state, acting.x, acting.y - acting.lift, actor.size);
  }
  const corner = actor.size / 2 - 0.2;
  // One that is about to fall is already without health, though no blow has taken it.
  if (acting.hp > 0) {
    stamp.badge(actor.id === 0 ? 'hero-heart' : 'heart', 'light', `${acting.hp}`, acting.x - corner, acting.y + corner, 0.88);
  }
}

/** A ghost where a piece would end. */
export function paintGhost(stamp: Stamp, actor: Actor, outcome: Outcome): void {
  if (outcome.to !== undefined) {
    const middle = (actor.size - 1) / 2;
    stamp.creature(actor.art, {
      pose: outcome.dies || outcome.stunned ? 'stunned' : 'idle',
      x: outcome.to.x + middle,
      y: feet(actor, outcome.to.y + middle),
      width: actor.size * SIZE,
      height: actor.size * SIZE,
      facesLeft: actor.facesLeft,
    });
  }
}

/** What a piece would suffer, shown on the piece. */
export function paintOutcome(stamp: Stamp, actor: Actor, outcome: Outcome): void {
  const x = actor.at.x + (actor.size - 1) / 2;
  const y = actor.at.y + (actor.size - 1) / 2;
  const corner = actor.size / 2 - 0.2;
  if (outcome.stunned && !outcome.dies) {
    stamp.thing('stunned', x, y, actor.size);
  }
  if (outcome.dies) {
    stamp.thing('skull', x + corner - 0.06, y + corner - 0.05);
  } else if (outcome.loss > 0) {
    stamp.badge('loss', 'light', `-${outcome.loss}`, x + corner - 0.08, y + corner, 0.9);
  }
}
