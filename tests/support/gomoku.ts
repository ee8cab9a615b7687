// A 15×15 gomoku board, tapped and read as it is drawn.
import type { App } from './app.ts';

const SIZE = 15;
/** The share of the board's side that each margin takes. */
const MARGIN = 0.034;

/** Where a point such as `h8` lies, as fractions of the board, moved by parts of a cell. */
export function crossing(point: string, right: number = 0, down: number = 0): [x: number, y: number] {
  const along = (line: number): number => MARGIN + ((line + 0.5) * (1 - 2 * MARGIN)) / SIZE;
  return [along(point.charCodeAt(0) - 'a'.charCodeAt(0) + right), along(SIZE - Number(point.slice(1)) + down)];
}

/** Taps each point once. */
export async function tapPoints(app: App, points: string): Promise<void> {
  for (const point of points.split(' ')) await app.tap('board', { at: crossing(point) });
}

/** What is painted at a place on the board. */
export function paintAt(app: App, at: [number, number], id: string = 'board'): Promise<string> {
  return app.find(id).evaluate((board, [x, y]) => {
    const canvas = board.querySelector('canvas') ?? (board as HTMLCanvasElement);
    const [red, green, blue] = canvas.getContext('2d')!.getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
    if (red - green > 120) return 'red';
    if (red - blue > 110) return 'orange';
    if (red - blue > 40) return 'grid';
    return green < 128 ? 'black' : 'white';
  }, at);
}
