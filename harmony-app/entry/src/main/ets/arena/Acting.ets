import type { Actor, Beat } from 'libgamecore.so';
import { arch, between, bounded, easeOut, progress } from './Easing';

const MOVES: string[] = ['walk', 'leap', 'slide', 'rush', 'blink', 'appear'];
/** A slow breath, in milliseconds. */
const BREATH: number = 2200;

/** An actor at one moment of the timeline. */
export class Acting {
  readonly actor: Actor;
  /** The middle of the cells that it is on. */
  x: number;
  y: number;
  /** Its height above them. */
  lift: number = 0;
  width: number = 1;
  height: number = 1;
  alpha: number = 1;
  pose: string;
  facesLeft: boolean;
  hp: number;
  /** Whether it is dying, or yet to land, and so has no health to show. */
  isAbsent: boolean = false;

  /** `beats` are its own. `liveliness` falls from 1 to 0 as idle motion comes to rest. */
  constructor(actor: Actor, beats: Beat[], age: number, isSettled: boolean, liveliness: number) {
    this.actor = actor;
    const start = beats.find((beat: Beat) => MOVES.includes(beat.kind))?.from ?? actor.at;
    this.x = start.x;
    this.y = start.y;
    this.facesLeft = actor.facesLeft;
    this.hp = actor.hp;
    // A pose says what comes next, so it waits for the turn to end.
    this.pose = isSettled || actor.pose === 'asleep' ? actor.pose : 'idle';
    this.isAbsent = actor.pose === 'dead' && beats.length === 0;
    this.breathe(age, liveliness);
    for (const beat of beats.filter((each: Beat) => MOVES.includes(each.kind))) {
      this.travel(beat, progress(beat, age));
    }
    for (const beat of beats) {
      this.act(beat, progress(beat, age));
    }
    this.x += (actor.size - 1) / 2;
    this.y += (actor.size - 1) / 2;
  }

  private breathe(age: number, liveliness: number): void {
    const wave = this.pose === 'dead' ? 0 : liveliness * Math.sin(2 * Math.PI * (age / BREATH + this.actor.id * 0.37));
    if (this.actor.flies) {
      this.lift = this.pose === 'idle' || this.pose === 'windUp' ? 0.04 + 0.04 * wave : 0;
    } else {
      this.squash(-0.03 * wave);
    }
  }

  private squash(amount: number): void {
    this.width *= 1 + amount * 0.7;
    this.height *= 1 - amount;
  }

  private face(beat: Beat): void {
    this.facesLeft = beat.to.x === beat.from.x ? this.facesLeft : beat.to.x < beat.from.x;
  }

  private travel(beat: Beat, done: number): void {
    if (done < 0) {
      return;
    }
    const share = beat.kind === 'blink' ? Math.round(bounded(done)) : beat.kind === 'slide' ? easeOut(done) : bounded(done);
    this.x = between(beat.from.x, beat.to.x, share);
    this.y = between(beat.from.y, beat.to.y, share);
    if (done >= 1) {
      return;
    }
    if (beat.kind === 'slide') {
      this.squash(0.15 * arch(done));
    } else if (beat.kind === 'blink') {
      this.width *= 1 - arch(done);
    } else {
      this.face(beat);
      this.lift += arch(done) * (beat.kind === 'leap' ? 0.7 : beat.kind === 'walk' ? 0.16 : 0);
      this.squash(-0.08 * arch(done));
      this.pose = beat.kind === 'rush' ? 'strike' : this.pose;
    }
  }

  private act(beat: Beat, done: number): void {
    if (beat.kind === 'strike') {
      this.strike(beat, done);
    } else if (beat.kind === 'hit') {
      this.flinch(beat, done);
    } else if (beat.kind === 'appear' || beat.kind === 'drop') {
      this.enter(beat, done);
    } else if (beat.kind === 'die' || beat.kind === 'fall' || beat.kind === 'flee') {
      this.leave(beat, done);
    }
  }

  /** Out for a third of the beat, held on the blow, and back. */
  private strike(beat: Beat, done: number): void {
    if (done >= 1 || done < 0 && this.actor.id === 0) {
      return;
    }
    this.face(beat);
    this.pose = done < 0.15 ? 'windUp' : 'strike';
    const reach = 0.3 * Math.min(bounded(done * 3), bounded((1 - done) * 2.5));
    this.x += Math.sign(beat.to.x - beat.from.x) * reach;
    this.y += Math.sign(beat.to.y - beat.from.y) * reach;
  }

  private flinch(beat: Beat, done: number): void {
    if (done < 0) {
      this.hp = Math.min(this.actor.maxHp, this.hp + (beat.amount ?? 0));
    } else if (done < 1) {
      this.pose = done < 0.7 ? 'hit' : this.pose;
      this.x += 0.05 * (1 - done) * Math.sin(done * 18);
    }
  }

  private enter(beat: Beat, done: number): void {
    this.isAbsent = this.isAbsent || done < 1;
    if (done < 0) {
      this.alpha = 0;
    } else if (beat.kind === 'appear') {
      this.height *= easeOut(done);
    } else if (done < 1) {
      this.lift += 3 * (1 - done * done);
      this.alpha = done * 3;
      this.squash(-0.15);
    }
  }

  private leave(beat: Beat, done: number): void {
    if (done < 0) {
      this.pose = this.pose === 'dead' ? 'hit' : this.pose;
      return;
    }
    this.isAbsent = true;
    // The hero's body stays.
    this.alpha = this.actor.pose === 'dead' ? 1 : (1 - done) * 2.5;
    if (beat.kind === 'die') {
      this.pose = done < 0.15 ? 'hit' : 'dead';
      this.lift = 0.22 * arch(done * 2);
    } else if (beat.kind === 'fall') {
      this.pose = 'stunned';
      this.lift = 0.2 * bounded(done);
      this.width *= 1 - bounded(done);
      this.height *= 1 - bounded(done);
    } else {
      this.facesLeft = !this.facesLeft;
      this.x += (this.facesLeft ? -1 : 1) * done;
      this.lift += 0.15 * Math.abs(Math.sin(done * 9));
    }
  }
}
