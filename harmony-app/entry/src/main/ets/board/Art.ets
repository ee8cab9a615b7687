import { BOX, OUTLINES } from '../generated/Outlines';

const paths: Map<string, Path2D> = new Map();

/** A path keeps the density at which it was built, so none may outlive a change of display size. */
export function forgetArt(): void {
  paths.clear();
}

// A path that is built call by call is in vp, as the rest of the Canvas is; one from a string is in px.
function trace(outline: string): Path2D {
  const path = new Path2D();
  for (const command of outline.split(/ (?=[A-Z])/)) {
    const at = command.split(' ').map((word: string) => Number(word));
    switch (command[0]) {
      case 'M':
        path.moveTo(at[1], at[2]);
        break;
      case 'L':
        path.lineTo(at[1], at[2]);
        break;
      case 'Q':
        path.quadraticCurveTo(at[1], at[2], at[3], at[4]);
        break;
      case 'C':
        path.bezierCurveTo(at[1], at[2], at[3], at[4], at[5], at[6]);
        break;
      default:
        path.closePath();
    }
  }
  return path;
}

/** Fills the picture that `art.json` names, centred on a point, in the context's `fillStyle`. */
export function drawArt(context: CanvasRenderer, name: string, x: number, y: number, side: number): void {
  const path = paths.get(name) ?? trace(OUTLINES[name]);
  paths.set(name, path);
  context.save();
  context.translate(x - side / 2, y - side / 2);
  context.scale(side / BOX, side / BOX);
  context.fill(path);
  context.restore();
}
