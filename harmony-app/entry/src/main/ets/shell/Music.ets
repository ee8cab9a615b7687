import { common } from '@kit.AbilityKit';
import { audio } from '@kit.AudioKit';
import { media } from '@kit.MediaKit';
import { logFailure } from './Log';
import { createPool, loadSound } from './Sounds';

/** Plays one loop at a time. */
export class Music {
  private context: common.Context;
  private pool?: media.SoundPool;
  private piece?: string;

  constructor(context: common.Context) {
    this.context = context;
  }

  /** Whether any app is playing media. Ask while this one is silent. */
  static isOtherPlaying(): boolean {
    try {
      return audio.getAudioManager().getStreamManager().isActiveSync(audio.AudioVolumeType.MEDIA);
    } catch (error) {
      logFailure(error as Error);
      return true;
    }
  }

  isPlaying(): boolean {
    return this.piece !== undefined;
  }

  /** Changes to this piece, or to silence. */
  play(piece?: string): void {
    if (piece === this.piece) {
      return;
    }
    this.piece = piece;
    this.pool?.release().catch(logFailure);
    this.pool = undefined;
    if (piece !== undefined) {
      this.start(piece).catch(logFailure);
    }
  }

  /** @throws If the system has no audio to give. */
  private async start(piece: string): Promise<void> {
    const pool = await createPool(1);
    if (piece !== this.piece || this.pool !== undefined) {
      await pool.release();
      return;
    }
    this.pool = pool;
    pool.on('loadComplete', (sound: number) => {
      if (pool === this.pool) {
        pool.play(sound, { loop: -1 }).catch(logFailure);
      }
    });
    await loadSound(pool, this.context, `music/${piece}.wav`);
  }
}
