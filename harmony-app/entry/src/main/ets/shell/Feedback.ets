import type { Arena, Cue, View } from 'libgamecore.so';
import { common } from '@kit.AbilityKit';
import { media } from '@kit.MediaKit';
import { vibrator } from '@kit.SensorServiceKit';
import { HAPTICS, SOUNDS } from '../generated/Sounds';
import { logFailure } from './Log';
import { Music } from './Music';
import { settings } from './Settings';
import { createPool, loadSound } from './Sounds';

const STREAMS: number = 6;
/** How many milliseconds stand in for each preset on a device that lacks it. */
const PULSES: Record<string, number> = { 'soft': 10, 'sharp': 15, 'hard': 35 };

function vibrate(haptic: string): void {
  try {
    const effectId = `haptic.effect.${haptic}`;
    const preset: vibrator.VibratePreset = { type: 'preset', effectId: effectId, count: 1 };
    const pulse: vibrator.VibrateTime = { type: 'time', duration: PULSES[haptic] };
    vibrator.startVibration(vibrator.isSupportEffectSync(effectId) ? preset : pulse, { usage: 'touch' }).catch(logFailure);
  } catch (error) {
    logFailure(error as Error);
  }
}

/** Sound, music and vibration. */
class Feedback {
  private pool?: media.SoundPool;
  private sounds: Map<string, number> = new Map();
  private music?: Music;
  private view?: View;
  private visible: boolean = true;
  /** The player had music of their own on when the app came to the front. */
  private hasOwnMusic: boolean = false;
  /** The turn whose timeline was played last. */
  private turn?: number;
  /** For the sounds that the timeline has yet to reach. */
  private timers: number[] = [];

  /** @throws If the system has no audio to give. */
  async load(context: common.Context): Promise<void> {
    this.music = new Music(context);
    this.setVisible(this.visible);
    const pool = await createPool(STREAMS);
    this.pool = pool;
    for (const name of SOUNDS) {
      this.sounds.set(name, await loadSound(pool, context, `sounds/${name}.wav`));
    }
  }

  show(view: View): void {
    this.view = view;
    const arena = this.arena();
    if (arena !== undefined && arena.turn !== this.turn) {
      this.turn = arena.turn;
      this.dropTimers();
      this.follow(arena);
    }
    this.chooseMusic();
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
    this.dropTimers();
    if (visible && this.music?.isPlaying() === false) {
      this.hasOwnMusic = Music.isOtherPlaying();
    }
    this.chooseMusic();
  }

  cue(cue: Cue): void {
    // An arena's timeline has the sounds of its turn.
    if (this.arena() === undefined) {
      this.play(cue);
    }
  }

  release(): void {
    this.dropTimers();
    this.music?.play(undefined);
    this.pool?.release().catch(logFailure);
    this.pool = undefined;
  }

  private chooseMusic(): void {
    const isWanted = this.visible && !this.hasOwnMusic && settings.isOn('music');
    this.music?.play(isWanted ? this.view?.music : undefined);
  }

  private arena(): Arena | undefined {
    return this.view?.screen.board?.arena;
  }

  private follow(arena: Arena): void {
    for (const sound of arena.timeline.sounds) {
      if (sound.at === 0) {
        this.play(sound.name);
      } else {
        this.timers.push(setTimeout(() => this.play(sound.name), sound.at));
      }
    }
  }

  private dropTimers(): void {
    this.timers.splice(0).forEach((timer: number) => clearTimeout(timer));
  }

  private play(name: string): void {
    const sound = this.sounds.get(name);
    if (sound !== undefined && settings.isOn('sound')) {
      this.pool?.play(sound).catch(logFailure);
    }
    const haptic: string | undefined = HAPTICS[name];
    if (haptic !== undefined && this.music !== undefined && settings.isOn('haptics')) {
      vibrate(haptic);
    }
  }
}

export const feedback = new Feedback();
