// Paints one stone with its shadow, lit from the top left.
import { Glaze, StoneSet } from './Materials';

function fillDisc(context: CanvasRenderer, style: CanvasGradient, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = style;
  context.fill();
}

/** A disc of the colour `r,g,b` that is even out to the share `core` of its radius, and then fades away. */
export function paintGlow(context: CanvasRenderer, color: string, alpha: number, x: number, y: number, radius: number,
  core: number): void {
  const glow = context.createRadialGradient(x, y, 0, x, y, radius);
  glow.addColorStop(core, `rgba(${color},${alpha.toFixed(3)})`);
  glow.addColorStop((core + 1) / 2, `rgba(${color},${(alpha * 0.36).toFixed(3)})`);
  glow.addColorStop(1, `rgba(${color},0)`);
  fillDisc(context, glow, x, y, radius);
}

/** Arcs about a far centre. Each `cut` of the shell has them at its own angle and spacing. */
function paintGrowthLines(context: CanvasRenderer, x: number, y: number, radius: number, cut: number): void {
  const angle = 0.5 + cut * 2.4;
  const far = radius * (3 + cut % 3);
  let line = 0;
  for (let reach = far - radius; reach < far + radius; reach += radius * (0.13 + 0.05 * Math.sin(line * 1.7 + cut))) {
    line++;
    context.beginPath();
    context.arc(x - far * Math.cos(angle), y - far * Math.sin(angle), reach, angle - 0.6, angle + 0.6);
    context.lineWidth = radius * (0.04 + 0.015 * Math.sin(line * 2.3));
    context.strokeStyle = `rgba(150,132,100,${(0.085 + 0.04 * Math.sin(line * 1.3 + cut)).toFixed(3)})`;
    context.stroke();
  }
}

function paintBody(context: CanvasRenderer, glaze: Glaze, x: number, y: number, radius: number, cut: number): void {
  const body = context.createRadialGradient(x - 0.34 * radius, y - 0.4 * radius, 0, x - 0.1 * radius, y - 0.12 * radius,
    1.16 * radius);
  body.addColorStop(0, glaze.body[0]);
  body.addColorStop(0.55, glaze.body[1]);
  body.addColorStop(1, glaze.body[2]);
  fillDisc(context, body, x, y, radius);
  context.save();
  context.clip();
  if (glaze.lined) {
    paintGrowthLines(context, x, y, radius, cut);
  }
  const bounce = context.createRadialGradient(x - 0.2 * radius, y - 0.26 * radius, 0, x - 0.2 * radius, y - 0.26 * radius,
    1.34 * radius);
  bounce.addColorStop(0.76, `rgba(${glaze.bounce},0)`);
  bounce.addColorStop(1, `rgba(${glaze.bounce},0.42)`);
  fillDisc(context, bounce, x, y, radius);
  paintGlow(context, '255,255,255', glaze.shine, x - 0.34 * radius, y - 0.42 * radius, glaze.spread * radius, 0.12);
  context.restore();
}

/** The shadow reaches half a radius past the stone at most. */
export function paintStone(context: CanvasRenderer, set: StoneSet, black: boolean, x: number, y: number, radius: number,
  cut: number): void {
  const glaze = black ? set.black : set.white;
  paintGlow(context, '52,26,0', set.shadow * 0.7, x + 0.14 * radius, y + 0.22 * radius, 1.24 * radius, 0.56);
  paintGlow(context, '30,14,0', set.shadow, x + 0.04 * radius, y + 0.08 * radius, 1.05 * radius, 0.8);
  paintBody(context, glaze, x, y, radius, cut);
  context.beginPath();
  context.arc(x, y, radius * 0.98, 0, 2 * Math.PI);
  context.lineWidth = radius * (set.shadow === 0 ? 0.09 : 0.04);
  context.strokeStyle = glaze.rim;
  context.stroke();
}
