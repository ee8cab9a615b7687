// The system's text size. It is published through `AppStorage` as `textScale`, for layouts that depend on it.

/** As `fontSizeMaxScale` in `AppScope`'s `configuration.json`. */
const LARGEST: number = 1.75;
/** Above this, what stands side by side at the usual size is put one under the other. */
export const LARGE_TEXT: number = 1.2;
/** How far text grows that takes room from a board, or that is large to begin with. */
export const MODEST_SCALE: number = 1.3;

export function publishTextScale(scale?: number): void {
  if (scale !== undefined && scale > 0) {
    AppStorage.setOrCreate('textScale', Math.min(scale, LARGEST));
  }
}
