import sharp from 'sharp';
import type { Picture } from './sheets.ts';

export function png({ svg, zoom, hasFewColors }: Picture): Promise<Buffer> {
  const options = hasFewColors ? { palette: true, effort: 2, dither: 0 } : {};
  return sharp(Buffer.from(svg), { density: 72 * zoom })
    .png({ ...options, compressionLevel: 9 })
    .toBuffer();
}
