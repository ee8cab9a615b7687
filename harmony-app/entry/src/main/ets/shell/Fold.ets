import { display } from '@kit.ArkUI';
import { logFailure } from './Log';

/**
 * The crease of a phone that stands half folded like a laptop.
 * @throws If the display can't be read.
 */
function crease(): display.Rect | undefined {
  const screen = display.getDefaultDisplaySync();
  const isStanding = screen.orientation === display.Orientation.LANDSCAPE ||
    screen.orientation === display.Orientation.LANDSCAPE_INVERTED;
  const isHalfFolded = display.getFoldStatus() === display.FoldStatus.FOLD_STATUS_HALF_FOLDED;
  return isHalfFolded && isStanding ? display.getCurrentFoldCreaseRegion().creaseRects[0] : undefined;
}

function publish(): void {
  try {
    const area = crease();
    AppStorage.setOrCreate('creaseTop', area?.top ?? 0);
    AppStorage.setOrCreate('creaseHeight', area?.height ?? 0);
  } catch (error) {
    logFailure(error as Error);
  }
}

/** Publishes through `AppStorage` where a crease crosses the screen, in px from its top. Without one, that is 0. */
export function followFold(): void {
  try {
    if (display.isFoldable()) {
      publish();
      display.on('foldStatusChange', publish);
      display.on('change', publish);
    }
  } catch (error) {
    logFailure(error as Error);
  }
}
