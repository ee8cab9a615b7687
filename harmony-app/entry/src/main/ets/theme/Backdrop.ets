import type { Tab } from 'libgamecore.so';
import { FLOOR_COLORS } from '../generated/Sprites';
import { palette } from './Palette';

/** What lies behind a tab's page, and the colours that the tab bar takes with it. */
export interface Backdrop {
  top: ResourceColor;
  page: ResourceColor;
  bar: ResourceColor;
  idle: ResourceColor;
  selected: ResourceColor;
}

const PLAIN: Backdrop = {
  top: palette(false).pageTop,
  page: palette(false).page,
  bar: $r('app.color.tab_bar'),
  idle: $r('app.color.tab_idle'),
  selected: $r('app.color.tab_selected'),
};

const TABLE: Backdrop = {
  top: $r('app.color.table_top'),
  page: $r('app.color.table'),
  bar: $r('app.color.table_bar'),
  idle: $r('app.color.tab_idle'),
  selected: $r('app.color.table_selected'),
};

const DUNGEON: Backdrop = {
  top: palette(true).pageTop,
  page: palette(true).page,
  bar: palette(true).page,
  idle: palette(true).muted,
  selected: palette(true).accent,
};

export function backdrop(tab: Tab): Backdrop {
  return tab === 'dungeon' ? DUNGEON : tab === 'gomoku' ? TABLE : PLAIN;
}

/** On a floor of Adventure, the light from above has the colour of the biome. */
export function fade(tab: Tab, biome?: string): LinearGradient {
  if (biome !== undefined) {
    return { angle: 180, colors: [[FLOOR_COLORS[biome], 0], [backdrop(tab).page, 0.85]] };
  }
  return { angle: 180, colors: [[backdrop(tab).top, 0], [backdrop(tab).page, 0.4]] };
}

export const NO_FADE: LinearGradient = { angle: 180, colors: [[Color.Transparent, 0], [Color.Transparent, 1]] };
