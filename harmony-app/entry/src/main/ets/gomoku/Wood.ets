// Paints a slab of wood by cutting through the rings of a trunk.
import { Wood } from './Materials';

/** How many straight pieces a ring's line is made of. */
const STEPS: number = 28;

/** Numbers from 0 to 1 that are the same at each painting, so that a board keeps its grain. */
function sequence(seed: number): () => number {
  let state = seed * 7919;
  return (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** How far the pith lies under the surface. A trunk tapers, and never grows quite straight. */
function depthAt(wood: Wood, y: number): number {
  return wood.depth * (1.25 - 0.5 * y + 0.03 * Math.sin(9 * y + wood.seed));
}

function sway(x: number, y: number): number {
  return 0.006 * Math.sin(4.1 * y + 3 * x) + 0.0022 * Math.sin(11 * y + 9 * x + 1) + 0.0007 * Math.sin(31 * y + 47 * x);
}

/** The line where the ring of this radius meets the surface: down one side of the pith and up the other. */
function traceRing(context: CanvasRenderer, wood: Wood, side: number, radius: number): void {
  context.beginPath();
  let top = -0.02;
  while (top < 1 && depthAt(wood, top) > radius) {
    top += 0.002;
  }
  for (const way of [-1, 1]) {
    if (Math.abs(wood.pith + way * radius - 0.5) > 0.5 + wood.depth * 1.3) {
      continue;
    }
    for (let step = 0; step <= STEPS; step++) {
      // The steps are shortest at the top, where an arch turns.
      const y = top + (1.02 - top) * Math.pow(step / STEPS, top > 0 ? 2 : 1);
      const half = step === 0 && top > 0 ? 0 : Math.sqrt(Math.max(0, radius ** 2 - depthAt(wood, y) ** 2));
      const x = wood.pith + way * half;
      if (step === 0) {
        context.moveTo((x + sway(x, y)) * side, y * side);
      } else {
        context.lineTo((x + sway(x, y)) * side, y * side);
      }
    }
  }
}

function paintRings(context: CanvasRenderer, wood: Wood, side: number, random: () => number): void {
  const farthest = Math.hypot(Math.max(wood.pith, 1 - wood.pith), depthAt(wood, 0)) + 0.02;
  const nearest = Math.hypot(Math.max(0, -wood.pith, wood.pith - 1), depthAt(wood, 1)) - 0.02;
  context.lineJoin = 'round';
  for (let radius = nearest; radius < farthest;) {
    // Good and lean years come in runs.
    const climate = 0.5 + 0.3 * Math.sin(radius * 17 + wood.seed) + 0.2 * Math.sin(radius * 43);
    const width = wood.ring * (0.35 + 0.8 * climate + 0.5 * random());
    const strength = wood.contrast * (0.35 + 0.65 * random());
    traceRing(context, wood, side, radius);
    // A wide wash tints the wood in bands, and two narrower strokes make the late wood's soft line.
    for (const layer of [[5, 0.13 * (1 - climate)], [0.55, 0.3], [0.16, 0.62]]) {
      context.lineWidth = layer[0] * width * side;
      context.strokeStyle = `rgba(${wood.grain},${(strength * layer[1]).toFixed(3)})`;
      context.stroke();
    }
    radius += width;
  }
}

/** Pores run with the grain; a paper's fibres lie any way. */
function paintFlecks(context: CanvasRenderer, wood: Wood, side: number, random: () => number): void {
  context.lineWidth = Math.max(0.3, side / 750);
  for (const color of [`rgba(${wood.grain},0.17)`, 'rgba(255,248,225,0.2)']) {
    context.beginPath();
    for (let count = 0; count < wood.flecks / 2; count++) {
      const x = random() * side;
      const y = random() * side;
      const length = (0.006 + 0.03 * random() ** 2) * side;
      const angle = (random() - 0.5) * (wood.contrast === 0 ? Math.PI : 0.04);
      context.moveTo(x, y);
      context.lineTo(x + length * Math.sin(angle), y + length * Math.cos(angle));
    }
    context.strokeStyle = color;
    context.stroke();
  }
}

/** The wax's sheen, and edges that are rounded off towards a light at the top left. */
function paintLight(context: CanvasRenderer, side: number): void {
  const sheen = context.createRadialGradient(0.32 * side, 0.24 * side, 0, 0.32 * side, 0.24 * side, 1.05 * side);
  sheen.addColorStop(0, 'rgba(255,250,230,0.2)');
  sheen.addColorStop(0.55, 'rgba(255,240,200,0)');
  sheen.addColorStop(0.56, 'rgba(90,45,0,0)');
  sheen.addColorStop(1, 'rgba(90,45,0,0.12)');
  context.fillStyle = sheen;
  context.fillRect(0, 0, side, side);
  for (const edge of [1, 2.2]) {
    context.fillStyle = 'rgba(255,250,230,0.24)';
    context.fillRect(0, 0, side, edge * 0.7);
    context.fillRect(0, 0, edge * 0.6, side);
    context.fillStyle = 'rgba(80,40,0,0.2)';
    context.fillRect(0, side - edge, side, edge);
    context.fillRect(side - edge * 0.7, 0, edge * 0.7, side);
  }
}

/** Fills a square of this side, in vp. It takes thousands of calls, so keep the result. */
export function paintWood(context: CanvasRenderer, wood: Wood, side: number): void {
  const random = sequence(wood.seed);
  const ground = context.createLinearGradient(0, 0, side, 0.6 * side);
  ground.addColorStop(0, wood.light);
  ground.addColorStop(1, wood.shade);
  context.fillStyle = ground;
  context.fillRect(0, 0, side, side);
  if (wood.contrast > 0) {
    paintRings(context, wood, side, random);
  }
  paintFlecks(context, wood, side, random);
  paintLight(context, side);
}
