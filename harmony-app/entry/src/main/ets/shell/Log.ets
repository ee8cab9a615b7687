import { hilog } from '@kit.PerformanceAnalysisKit';

export function logWarning(message: string): void {
  hilog.warn(0, 'StoneStairs', '%{public}s', message);
}

/** For a platform call whose failure must not stop the game. */
export function logFailure(error: Error): void {
  logWarning(error.message);
}
