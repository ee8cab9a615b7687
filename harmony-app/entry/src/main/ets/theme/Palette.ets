import type { Tone } from 'libgamecore.so';

export interface Palette {
  pageTop: ResourceColor;
  page: ResourceColor;
  panel: ResourceColor;
  control: ResourceColor;
  line: ResourceColor;
  text: ResourceColor;
  muted: ResourceColor;
  title: ResourceColor;
  accent: ResourceColor;
  good: ResourceColor;
  danger: ResourceColor;
  gold: ResourceColor;
  /** Text on a ground of one of the four tones above. */
  onTone: ResourceColor;
}

/** Follows the system's light or dark mode. */
const PAPER: Palette = {
  pageTop: $r('app.color.page_top'),
  page: $r('app.color.page'),
  panel: $r('app.color.panel'),
  control: $r('app.color.control'),
  line: $r('app.color.line'),
  text: $r('app.color.text'),
  muted: $r('app.color.muted'),
  title: $r('app.color.text'),
  accent: $r('app.color.accent'),
  good: $r('app.color.good'),
  danger: $r('app.color.danger'),
  gold: $r('app.color.gold'),
  onTone: $r('app.color.on_tone'),
};

/** The dungeon is dark in either mode. */
const NIGHT: Palette = {
  pageTop: '#0A0A0A',
  page: '#0A0A0A',
  panel: '#1A1A2E',
  control: '#2B2B48',
  line: '#333333',
  text: '#E8E8F0',
  muted: '#9C9CB4',
  title: '#FFD700',
  accent: '#FFD700',
  good: '#32CD32',
  danger: '#FF5C5C',
  gold: '#FFD700',
  onTone: '#14110A',
};

export function palette(night: boolean): Palette {
  return night ? NIGHT : PAPER;
}

export function toneColor(night: boolean, tone?: Tone): ResourceColor {
  const colors = palette(night);
  switch (tone) {
    case 'muted':
      return colors.muted;
    case 'accent':
      return colors.accent;
    case 'good':
      return colors.good;
    case 'danger':
      return colors.danger;
    case 'gold':
      return colors.gold;
    default:
      return colors.text;
  }
}
