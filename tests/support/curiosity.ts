// Leads the browser's monkey to every screen: it prefers the control that it has used least, or that leads towards one.

/** What one more page on the way counts for, in uses. */
const DETOUR = 0.2;
const EXITS = ['back', 'close'];

export class Curiosity {
  /** By place and kind of control. */
  private readonly uses = new Map<string, number>();
  private readonly leadsTo = new Map<string, string>();
  /** By place: the lowest cost of a control there, at the last visit. */
  private readonly costs = new Map<string, number>();
  private last?: string;

  /** Notes the page or dialog that the last choice has led to. */
  arrive(place: string): void {
    if (this.last !== undefined) this.leadsTo.set(this.last, place);
    this.last = undefined;
  }

  /** Those of a place's controls that are the most worth trying. */
  favourites<T extends { id: string }>(place: string, controls: T[]): T[] {
    const costs = controls.map(({ id }) => this.cost(place, id));
    const lowest = Math.min(...costs);
    this.costs.set(place, lowest);
    return controls.filter((_, index) => costs[index] === lowest);
  }

  use(place: string, id: string, times: number): void {
    this.last = kind(place, id);
    this.uses.set(this.last, (this.uses.get(this.last) ?? 0) + times);
  }

  private cost(place: string, id: string): number {
    const own = (this.uses.get(kind(place, id)) ?? 0) + (EXITS.includes(id) ? DETOUR : 0);
    const next = this.leadsTo.get(kind(place, id));
    return next === undefined || next === place ? own : Math.min(own, (this.costs.get(next) ?? 0) + DETOUR);
  }
}

/** The rows of a list count as one control. */
const kind = (place: string, id: string): string => `${place} ${id.replace(/\d+|(?<=^course-lesson-).*/g, '')}`;
