import type { Arena } from 'libgamecore.so';
import { BoardSurface } from '../board/BoardSurface';
import { Motion } from '../board/Motion';
import { ArenaPainter, IDLE } from './ArenaPainter';
import { Ground } from './Ground';
import { closeSheets, Stamp } from './Stamp';

/** The frame around the cells, as a share of the board's side. */
const FRAME: number = 0.016;
/** Idle motion is slow, so a frame every so many milliseconds shows it. */
const IDLE_FRAME: number = 66;

/** What the player is pointing at. When it changes, there has been an input. */
function pointing(arena: Arena): string {
  return JSON.stringify([arena.marks, arena.outcomes]);
}

/** A new board replaces the old one at once, so an animation never holds up input. */
@Component
export struct ArenaCanvas {
  /** Missing for a moment while the board is being taken off the page. */
  @Prop @Watch('onArena') arena?: Arena = undefined;
  @Prop side: number = 0;
  @StorageProp('visible') @Watch('resume') visible: boolean = true;
  @StorageProp('tab') @Watch('resume') tab: string = 'dungeon';
  private context: CanvasRenderingContext2D = new CanvasRenderingContext2D(new RenderingContextSettings(true));
  private motion?: Motion;
  private ground: Ground = new Ground();
  /** A plain copy of `arena`: each read of a `@Prop` goes through a proxy. */
  private shown?: Arena;
  private age: number = 0;
  private isReady: boolean = false;

  aboutToAppear(): void {
    this.motion = new Motion(this.getUIContext());
    this.shown = this.copy();
    // A board that comes with its page plays only an entrance.
    const enters = this.shown?.timeline.beats[0]?.kind === 'reveal';
    this.age = enters ? 0 : this.shown?.timeline.ends ?? 0;
  }

  aboutToDisappear(): void {
    this.motion?.stop();
    this.ground.forget();
    closeSheets();
  }

  onArena(): void {
    const before = this.shown;
    const arena = this.copy();
    if (arena === undefined) {
      return;
    }
    if (arena.biome !== before?.biome) {
      closeSheets();
    }
    if (arena.turn !== before?.turn) {
      this.age = 0;
    } else if (pointing(arena) !== pointing(before) || this.age > arena.timeline.ends) {
      this.age = arena.timeline.ends;
    }
    this.shown = arena;
    this.play();
  }

  resume(): void {
    this.age = this.shown?.timeline.ends ?? 0;
    this.play();
  }

  private copy(): Arena | undefined {
    return this.arena === undefined ? undefined : JSON.parse(JSON.stringify(this.arena)) as Arena;
  }

  private isShowing(): boolean {
    return this.isReady && this.visible && this.tab === 'dungeon';
  }

  /** Plays what is left of the timeline, and then idles. */
  private play(): void {
    const arena = this.shown;
    this.motion?.stop();
    if (arena === undefined || !this.isShowing()) {
      return;
    }
    const start = this.age;
    const rests = Math.max(start, arena.timeline.ends) + IDLE;
    let painted = -Infinity;
    this.motion?.play(rests - start, (elapsed: number) => {
      this.age = start + elapsed;
      if (painted < arena.timeline.ends || this.age - painted >= IDLE_FRAME || this.age >= rests) {
        painted = this.age;
        const stamp = new Stamp(this.context, this.side, this.side * FRAME, arena.rows.length);
        new ArenaPainter(stamp, arena, this.age, rests).paint(this.ground);
      }
    });
  }

  build() {
    BoardSurface({
      side: this.side,
      cells: this.arena?.rows.length ?? 1,
      inset: this.side * FRAME,
      description: this.arena?.label ?? '',
      spots: this.arena?.spots ?? [],
      gestures: true,
      context: this.context,
      repaint: () => {
        this.isReady = true;
        this.ground.forget();
        closeSheets();
        this.play();
      },
    })
  }
}
