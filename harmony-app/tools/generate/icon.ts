// The app icon's two layers, and the picture that shows while the app starts.
import sharp from 'sharp';

const START_SIDE = 288;
const SMALLEST = { compressionLevel: 9, adaptiveFiltering: true };

function layer(drawing: string, hidden: string): Promise<Buffer> {
  return sharp(Buffer.from(drawing.replace(`id="${hidden}"`, 'display="none"')))
    .png(SMALLEST)
    .toBuffer();
}

/** `drawing` is an SVG file of 1024 pixels a side, with the groups `background` and `foreground`. */
export async function iconFiles(drawing: string): Promise<Record<string, Buffer>> {
  const size = `width="${START_SIDE}" height="${START_SIDE}"`;
  const corners = Buffer.from(`<svg ${size}><rect ${size} rx="22%"/></svg>`);
  const start = sharp(Buffer.from(drawing))
    .resize(START_SIDE)
    .composite([{ input: corners, blend: 'dest-in' }]);
  return {
    'icon_background.png': await layer(drawing, 'foreground'),
    'icon_foreground.png': await layer(drawing, 'background'),
    'start_icon.png': await start.png(SMALLEST).toBuffer(),
  };
}
