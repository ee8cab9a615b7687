// What boards and stones are made of. The library offers them by these names.

export interface Wood {
  /** The ground, from the corner in the light to the corner in the shade. */
  light: string;
  shade: string;
  /** The late wood that ends each year's ring, as `r,g,b`, and how strongly it shows. */
  grain: string;
  contrast: number;
  /** The width of a year's ring, and where the pith lies across and under the board, in sides of the board. */
  ring: number;
  pith: number;
  depth: number;
  /** How many pores or fibres show. */
  flecks: number;
  ink: string;
  /** Varies the rings from one timber to the next. */
  seed: number;
}

const WOODS: Record<string, Wood> = {
  // Quarter-sawn, far from the pith: the close, straight grain of the best boards.
  'kaya': {
    light: '#F4C976', shade: '#E2A64C', grain: '168,98,22', contrast: 0.3,
    ring: 0.0105, pith: -0.5, depth: 0.16, flecks: 260, ink: '#3A230C', seed: 19,
  },
  'maple': {
    light: '#F7E5C0', shade: '#E9CC9C', grain: '184,132,76', contrast: 0.26,
    ring: 0.017, pith: 1.12, depth: 0.3, flecks: 420, ink: '#4B3620', seed: 7,
  },
  // Flat-sawn over the pith, so that the rings rise in arches.
  'walnut': {
    light: '#B88757', shade: '#94643B', grain: '66,36,16', contrast: 0.36,
    ring: 0.0125, pith: 0.42, depth: 0.3, flecks: 700, ink: '#24130A', seed: 41,
  },
  'paper': {
    light: '#EFE7D2', shade: '#DFD3B6', grain: '140,118,78', contrast: 0,
    ring: 0.5, pith: 0, depth: 0, flecks: 900, ink: '#8F2F22', seed: 3,
  },
};

/** One colour of a set of stones. */
export interface Glaze {
  /** From the lit side to the far rim. */
  body: string[];
  /** The light that the board throws back under the far rim. */
  bounce: string;
  /** How bright the window's reflection is, and how wide, in radii. */
  shine: number;
  spread: number;
  /** Whether a clam shell's growth lines cross it. */
  lined: boolean;
  rim: string;
}

export interface StoneSet {
  black: Glaze;
  white: Glaze;
  /** How dark the shadow is. */
  shadow: number;
}

const SETS: Record<string, StoneSet> = {
  'shell': {
    black: { body: ['#4A4D52', '#202225', '#0B0B0D'], bounce: '150,120,80', shine: 0.2, spread: 0.7, lined: false, rim: '#70000000' },
    white: { body: ['#FFFFFF', '#F7F5EE', '#C4C0B4'], bounce: '255,236,200', shine: 0.8, spread: 0.5, lined: true, rim: '#30403020' },
    shadow: 0.62,
  },
  'yunzi': {
    black: { body: ['#33403E', '#121B1A', '#060A09'], bounce: '24,190,140', shine: 0.3, spread: 0.5, lined: false, rim: '#70000000' },
    white: { body: ['#FFFDF2', '#F3EED6', '#C3C4A2'], bounce: '226,250,206', shine: 0.6, spread: 0.6, lined: false, rim: '#38404020' },
    shadow: 0.55,
  },
  'glass': {
    black: { body: ['#22356B', '#0D1636', '#04060F'], bounce: '70,140,255', shine: 0.95, spread: 0.26, lined: false, rim: '#70000010' },
    white: { body: ['#F4F9FF', '#E0EBF6', '#A9BCD2'], bounce: '255,255,255', shine: 1, spread: 0.3, lined: false, rim: '#40203050' },
    shadow: 0.5,
  },
  // As in a book's diagrams, which is also the plainest to see.
  'print': {
    black: { body: ['#141414', '#141414', '#141414'], bounce: '20,20,20', shine: 0, spread: 1, lined: false, rim: '#141414' },
    white: { body: ['#FFFFFF', '#FFFFFF', '#FFFFFF'], bounce: '255,255,255', shine: 0, spread: 1, lined: false, rim: '#141414' },
    shadow: 0,
  },
};

export function woodNamed(name: string): Wood {
  return WOODS[name] ?? WOODS.kaya;
}

export function stonesNamed(name: string): StoneSet {
  return SETS[name] ?? SETS.shell;
}
