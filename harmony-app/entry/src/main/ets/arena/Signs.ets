import type { Actor, AimLine, Arena, Fixture, Square } from 'libgamecore.so';
import { between, easeOut } from './Easing';
import { Stamp } from './Stamp';

const AIM: string = '#FFE45C';
const SPELL: string = '#C08CFF';
const MOVE: string = '#C4ECFF';
/** In milliseconds. */
const FLICKER: number = 260;
const POP: number = 140;

/** `liveliness` falls from 1 to 0 as idle motion comes to rest. */
export function paintFixture(stamp: Stamp, fixture: Fixture, age: number, liveliness: number): void {
  const x = fixture.at.x;
  const y = fixture.at.y;
  const size = fixture.since === 0 ? 1 : easeOut((age - fixture.since) / POP);
  const flickers = fixture.art === 'fire' && liveliness > 0 && Math.floor(age / FLICKER + x * 0.6 + y * 0.3) % 2 === 1;
  if (size > 0) {
    stamp.thing(flickers ? 'flicker' : fixture.art, x, y, size);
    if (fixture.emblem !== undefined) {
      stamp.thing(fixture.emblem, x, y - 0.1 + 0.04 * liveliness * Math.sin(age / 300), size * 0.92);
    }
  }
}

/** Adds to the context's path a line from one cell to another, and gives the angle at which it ends. */
function trace(stamp: Stamp, from: Square, to: Square, start: number, isArc: boolean): number {
  const far = Math.hypot(to.x - from.x, to.y - from.y);
  const begin = start / far;
  // An arc bows upward, or to the side if it runs up or down.
  const bow = isArc ? 0.35 + 0.16 * far : 0;
  const isUpright = Math.abs(to.x - from.x) < Math.abs(to.y - from.y);
  const bendX = (from.x + to.x) / 2 + (isUpright ? (from.x + to.x < 7 ? bow : -bow) : 0);
  const bendY = (from.y + to.y) / 2 + (isUpright ? 0 : from.y + to.y < 1 ? bow : -bow);
  stamp.context.moveTo(stamp.at(between(from.x, bendX, 2 * begin)), stamp.at(between(from.y, bendY, 2 * begin)));
  stamp.context.quadraticCurveTo(stamp.at(bendX), stamp.at(bendY), stamp.at(to.x), stamp.at(to.y));
  return Math.atan2(to.y - bendY, to.x - bendX);
}

/** Which side of a creature's cell is away from its face: -1 in a boss's left column, and otherwise 1, the right. */
function outward(actor: Actor, cell: Square): number {
  return cell.x < actor.at.x + actor.size - 1 ? -1 : 1;
}

/** Arrows of one kind. Each stops short of the middle of its last cell, where someone may stand. */
class Arrows {
  private ends: Square[] = [];
  private angles: number[] = [];
  private stamp: Stamp;

  constructor(stamp: Stamp) {
    this.stamp = stamp;
  }

  add(from: Square, to: Square, isArc: boolean): void {
    const far = Math.hypot(to.x - from.x, to.y - from.y);
    if (far === 0) {
      return;
    }
    if (this.ends.length === 0) {
      this.stamp.context.beginPath();
    }
    const share = 1 - 0.44 / far;
    const end: Square = { x: between(from.x, to.x, share), y: between(from.y, to.y, share) };
    this.angles.push(trace(this.stamp, from, end, Math.min(0.4, far * share / 2), isArc));
    this.ends.push(end);
  }

  stroke(color: string, dashes: number[]): void {
    if (this.ends.length > 0) {
      this.stamp.context.setLineDash(dashes.map((length: number) => length * this.stamp.cell));
      this.stamp.stroke(color, 0.06);
      this.stamp.context.setLineDash([]);
    }
  }

  paintHeads(head: string): void {
    this.ends.forEach((end: Square, index: number) => this.stamp.thing(head, end.x, end.y, 0.9, this.angles[index]));
  }
}

/** What the monsters will do, and what the chosen action would. Some parts lie under the creatures, some over them. */
export class Intents {
  private stamp: Stamp;
  private arena: Arena;
  private attacks: Arrows;
  private spells: Arrows;
  private moves: Arrows;

  constructor(stamp: Stamp, arena: Arena) {
    this.stamp = stamp;
    this.arena = arena;
    this.attacks = new Arrows(stamp);
    this.spells = new Arrows(stamp);
    this.moves = new Arrows(stamp);
  }

  paintCells(): void {
    for (const danger of this.arena.dangers) {
      this.stamp.thing(`danger-${danger.kind}`, danger.at.x, danger.at.y);
    }
    for (const cell of this.arena.reach) {
      this.stamp.thing('reach', cell.x, cell.y);
    }
  }

  paintLines(): void {
    for (const aim of this.arena.aims.filter((each: AimLine) => each.kind === 'straight' || each.kind === 'arc')) {
      this.attacks.add(aim.from, aim.to, aim.kind === 'arc');
    }
    this.attacks.stroke(AIM, []);
    for (const aim of this.arena.aims.filter((each: AimLine) => each.kind === 'spell')) {
      this.spells.add(aim.from, aim.to, true);
    }
    this.spells.stroke(SPELL, [0.02, 0.16]);
    for (const actor of this.arena.actors) {
      this.moves.add(actor.at, this.arena.outcomes.find((each) => each.piece === actor.id)?.to ?? actor.at, false);
    }
    this.moves.stroke(MOVE, [0.12, 0.14]);
  }

  paintAbove(): void {
    const stamp = this.stamp;
    for (const aim of this.arena.aims.filter((each: AimLine) => each.kind === 'step')) {
      const far = Math.hypot(aim.to.x - aim.from.x, aim.to.y - aim.from.y);
      const share = 1 - 0.3 / far;
      const angle = Math.atan2(aim.to.y - aim.from.y, aim.to.x - aim.from.x);
      stamp.thing('step-head', between(aim.from.x, aim.to.x, share), between(aim.from.y, aim.to.y, share), 1, angle);
    }
    this.attacks.paintHeads('arrow-head');
    this.spells.paintHeads('spell-head');
    this.moves.paintHeads('move-head');
    for (const mark of this.arena.marks) {
      stamp.thing(mark.kind, mark.at.x, mark.at.y);
    }
  }

  /** Over all else, so that no stars or shield hide a number. */
  paintNumbers(): void {
    const stamp = this.stamp;
    for (const fixture of this.arena.fixtures.filter((each: Fixture) => each.turns !== undefined)) {
      const at = fixture.at;
      const actor = this.actorOn(at);
      // In a boss's lower row the outer corner is its heart's, and the inner one is well under its eyes.
      const side = actor !== undefined && at.y === actor.at.y ? outward(actor, at) : 1;
      stamp.badge('turns', 'light', `${fixture.turns}`, at.x + 0.3 * side, at.y + 0.3, 0.9);
    }
    for (const danger of this.arena.dangers.filter((each) => each.damage > 0)) {
      const at = danger.at;
      const actor = this.actorOn(at);
      if (actor === undefined) {
        stamp.badge('damage', 'dark', `${danger.damage}`, at.x + 0.28, at.y - 0.28, 0.9);
      } else {
        // Over a creature the badge shrinks into an outer corner, and so leaves its face clear.
        stamp.badge('damage', 'dark', `${danger.damage}`, at.x + 0.36 * outward(actor, at), at.y - 0.36, 0.78);
      }
    }
  }

  private actorOn(cell: Square): Actor | undefined {
    return this.arena.actors.find((actor: Actor) => cell.x >= actor.at.x && cell.x < actor.at.x + actor.size &&
      cell.y >= actor.at.y && cell.y < actor.at.y + actor.size);
  }
}
