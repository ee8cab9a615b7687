// `ImageBitmap`: a PNG file of the app's, or what an offscreen context held. Its lengths are in vp.
import { density } from './device.ts';
import { fetchText, manifest } from './host.ts';
import { fromBase64 } from './kits/files.ts';
import { lacks, strict } from './strict.ts';

interface Pixels {
  image: HTMLCanvasElement | globalThis.ImageBitmap;
  /** How many of the image's pixels stand for one of the device's. */
  resolution: number;
}

const files = new Map<string, Pixels>();
const open = new WeakMap<object, Pixels>();

/** A device loads a bitmap at once and a browser can't, so all are decoded before the app starts. */
export async function decodeBitmaps(): Promise<void> {
  const contents: string[] = JSON.parse(fetchText('/bitmaps.json'));
  const images = await Promise.all(contents.map((text) => createImageBitmap(new Blob([fromBase64(text) as BlobPart]))));
  manifest.bitmaps.forEach((name, index) => files.set(name, { image: images[index], resolution: 1 }));
}

function bitmapOf(pixels: Pixels): object {
  const scale = pixels.resolution * density.peek();
  const bitmap: object = strict('ImageBitmap', {
    width: pixels.image.width / scale,
    height: pixels.image.height / scale,
    close: () => open.delete(bitmap),
  });
  open.set(bitmap, pixels);
  return bitmap;
}

export class ImageBitmap {
  constructor(source: string) {
    const pixels = files.get(source);
    if (!pixels) throw new Error(`There is no picture at ets/${source}`);
    return bitmapOf(pixels);
  }
}

/** A bitmap of a canvas that was drawn at the density `made`. It keeps its size in px when the density changes. */
export function copyOf(canvas: HTMLCanvasElement, made: number): object {
  const image = Object.assign(document.createElement('canvas'), { width: canvas.width, height: canvas.height });
  image.getContext('2d')!.drawImage(canvas, 0, 0);
  return bitmapOf({ image, resolution: devicePixelRatio / made });
}

export function drawImage(context: CanvasRenderingContext2D, bitmap: object, ...numbers: number[]): void {
  const { image, resolution } = open.get(bitmap) ?? lacks('drawing what is not an open ImageBitmap');
  const scale = resolution * density.peek();
  const isCropped = numbers.length > 4;
  const [left, top, across, down] = isCropped
    ? numbers.map((value) => value * scale)
    : [0, 0, image.width, image.height];
  const [x, y, width = across / scale, height = down / scale] = numbers.slice(isCropped ? 4 : 0);
  context.drawImage(image, left, top, across, down, x, y, width, height);
}
