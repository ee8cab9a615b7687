import type { Actor, Arena, Beat, Outcome } from 'libgamecore.so';
import { Acting } from './Acting';
import { paintCreature, paintGhost, paintOutcome, paintShadow, paintStatus } from './Creatures';
import { bounded, progress } from './Easing';
import { paintEffect, paintFigure } from './Effects';
import { Ground, paintCell } from './Ground';
import { paintDefeat, paintMoment } from './Moments';
import { Intents, paintFixture } from './Signs';
import { Stamp } from './Stamp';

// In milliseconds.
/** How long creatures go on breathing after a turn, if the board is not touched. */
export const IDLE: number = 6000;
const LAST_BREATH: number = 1200;
/** The next turn's marks fade in, and are whole when the turn settles. */
const MARKS_FADE: number = 70;

/** One frame: the board as it looks so many milliseconds after its action. */
export class ArenaPainter {
  private stamp: Stamp;
  private arena: Arena;
  private age: number;
  private liveliness: number;
  private playing: Beat[];

  /** Idle motion has stopped at the age `rests`. */
  constructor(stamp: Stamp, arena: Arena, age: number, rests: number) {
    this.stamp = stamp;
    this.arena = arena;
    this.age = age;
    this.liveliness = bounded((rests - age) / LAST_BREATH);
    this.playing = arena.timeline.beats.filter((beat: Beat) => beat.at <= age && age < beat.at + beat.span);
  }

  paint(ground: Ground): void {
    const context = this.stamp.context;
    // A full clear lets the Canvas drop the commands that it has recorded so far.
    context.clearRect(0, 0, this.stamp.side, this.stamp.side);
    context.save();
    context.imageSmoothingQuality = 'medium';
    context.lineCap = 'round';
    context.lineJoin = 'round';
    this.shake();
    ground.draw(this.stamp, this.arena);
    this.paintBoard();
    this.paintEffects();
    context.restore();
  }

  private shake(): void {
    const shakes = this.playing.filter((beat: Beat) => beat.kind === 'shake');
    const strength = Math.max(0, ...shakes.map((beat: Beat) => (beat.amount ?? 0) * (1 - progress(beat, this.age))));
    if (strength > 0) {
      const reach = strength * this.stamp.cell / 40;
      this.stamp.context.translate(reach * Math.sin(this.age / 11), reach * Math.cos(this.age / 14));
    }
  }

  private cast(): Acting[] {
    const timeline = this.arena.timeline;
    return this.arena.actors.concat(timeline.departed)
      .map((actor: Actor) => {
        const own = timeline.beats.filter((beat: Beat) => beat.piece === actor.id);
        return new Acting(actor, own, this.age, this.age >= timeline.settles, this.liveliness);
      })
      .filter((acting: Acting) => acting.alpha > 0)
      .sort((one: Acting, other: Acting) => one.y - other.y);
  }

  private paintBoard(): void {
    const stamp = this.stamp;
    const marks = bounded((this.age - this.arena.timeline.settles) / MARKS_FADE + 1);
    const intents = new Intents(stamp, this.arena);
    const cast = this.cast();
    this.paintFloor();
    if (marks > 0) {
      stamp.opacity(marks);
      intents.paintCells();
    }
    stamp.opacity(1);
    this.arena.fixtures.forEach((fixture) => paintFixture(stamp, fixture, this.age, this.liveliness));
    cast.forEach((acting: Acting) => paintShadow(stamp, acting));
    if (marks > 0) {
      stamp.opacity(marks);
      intents.paintLines();
    }
    stamp.opacity(0.5);
    this.eachOutcome(paintGhost);
    cast.forEach((acting: Acting) => paintCreature(stamp, acting));
    if (marks > 0) {
      stamp.opacity(marks);
      intents.paintAbove();
    }
    stamp.opacity(1);
    cast.filter((acting: Acting) => !acting.isAbsent).forEach((acting: Acting) => paintStatus(stamp, acting));
    if (marks > 0) {
      stamp.opacity(marks);
      intents.paintNumbers();
    }
    stamp.opacity(1);
    this.eachOutcome(paintOutcome);
  }

  /** What the turn has yet to change or take away. A cell that changes twice shows its oldest tile on top. */
  private paintFloor(): void {
    for (const beat of this.playing.filter((each: Beat) => each.kind === 'oldTile').reverse()) {
      paintCell(this.stamp, this.arena, beat.art ?? '', beat.from.x, beat.from.y);
    }
    for (const beat of this.playing.filter((each: Beat) => each.kind === 'linger')) {
      this.stamp.thing(beat.art ?? '', beat.from.x, beat.from.y);
    }
    if (this.arena.peril) {
      // It hugs the frame, so that no cell looks marked.
      const width = this.stamp.inset * (1.7 + 0.3 * this.liveliness * Math.sin(this.age / 160));
      this.stamp.context.strokeStyle = '#D8283C';
      this.stamp.context.lineWidth = width;
      this.stamp.context.strokeRect(0, 0, this.stamp.side, this.stamp.side);
    }
  }

  private eachOutcome(paint: (stamp: Stamp, actor: Actor, outcome: Outcome) => void): void {
    for (const outcome of this.arena.outcomes) {
      const actor = this.arena.actors.find((each: Actor) => each.id === outcome.piece);
      if (actor !== undefined) {
        paint(this.stamp, actor, outcome);
      }
    }
  }

  private paintEffects(): void {
    const stamp = this.stamp;
    const beats = this.arena.timeline.beats;
    this.playing.forEach((beat: Beat) => paintEffect(stamp, beat, progress(beat, this.age), beats.indexOf(beat)));
    const figures = beats.filter((beat: Beat) => beat.kind === 'figure');
    figures.forEach((beat: Beat, index: number) => {
      if (this.playing.includes(beat)) {
        const under = figures.slice(0, index).filter((it: Beat) => it.from.x === beat.from.x && it.from.y === beat.from.y);
        paintFigure(stamp, beat, progress(beat, this.age), under.length);
      }
    });
    const hero = this.arena.actors[0];
    if (hero.pose === 'dead') {
      const defeat = beats.find((beat: Beat) => beat.kind === 'defeat');
      paintDefeat(stamp, hero.at.x, hero.at.y, defeat === undefined ? 1 : progress(defeat, this.age));
    }
    this.playing.forEach((beat: Beat) => paintMoment(stamp, beat, progress(beat, this.age), this.arena.rows.length));
  }
}
