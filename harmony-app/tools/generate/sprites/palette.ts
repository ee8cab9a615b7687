// The one palette. Every shade and highlight is mixed from it, so that all drawings stand in the same light.

export const INK = '#16111f';
export const WHITE = '#fdfbf5';
export const BONE = '#efe4c8';
export const STEEL = '#bcc8de';
export const STONE = '#969bb0';
export const IRON = '#6d7692';
export const SLATE = '#4d5070';
export const COAL = '#38334d';
export const YELLOW = '#fff07a';
export const GOLD = '#ffc83d';
export const ORANGE = '#ff8a33';
export const RED = '#e8433f';
export const WINE = '#a12a4b';
export const PINK = '#ff9db5';
export const SKIN = '#ffcb9e';
export const TAN = '#d9a066';
export const BROWN = '#a2663a';
export const BARK = '#6b4430';
export const LIME = '#9be04a';
export const OLIVE = '#a3ad4e';
export const GREEN = '#4cb553';
export const PINE = '#25805e';
export const TEAL = '#33cdb8';
export const ICE = '#c4ecff';
export const SKY = '#5cb8ff';
export const BLUE = '#3f74e6';
export const VIOLET = '#a268f0';
export const PLUM = '#653ea3';

/** `share` of the way from one colour to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (color: string, at: number): number => parseInt(color.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Shadows are cool. */
export const shade = (color: string, depth = 0.33): string => mix(color, '#2b1a52', depth);

/** Light is warm. */
export const light = (color: string, strength = 0.4): string => mix(color, '#fff8dc', strength);
