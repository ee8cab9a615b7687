import { Resvg } from '@resvg/resvg-js';
import type { Picture } from './sheets.ts';

/** Only a contact sheet has text. Looking for fonts takes longer than drawing. */
export function png({ svg, width }: Picture, loadSystemFonts = false): Uint8Array {
  return new Resvg(svg, { fitTo: { mode: 'width', value: width }, font: { loadSystemFonts } }).render().asPng();
}
