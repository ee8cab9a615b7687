// Generated from crates/app. To write it again: UPDATE=1 cargo test -p stonestairs-app declarations

/** Opens the app from a `Setup`, in place of any that is open, and answers with an `Update`. */
export declare function open(setup: string): string;

/** Carries out an `Event`, and answers with an `Update`. */
export declare function dispatch(event: string): string;

/** Runs the job with this id off the UI thread, and answers with the `Event` to dispatch next. */
export declare function work(job: string): Promise<string>;

/** Something to press. */
export interface Action {
  /** What to send in the `press` event. It is unique in the view. */
  id: string;
  /** Its text, which a screen reader says even where only the icon is drawn. */
  label: string;
  /** Its icon. */
  icon?: string;
  /** A count or a short state, drawn on its corner. */
  badge?: string;
  /** How much it stands out. Left out when plain. */
  tone?: Tone;
  /** Whether it is greyed out. Left out when it is not. */
  disabled?: boolean;
  /** Whether it is the chosen option, or switched on. Left out when it is not. */
  selected?: boolean;
  /** The key that presses it. */
  key?: string;
}

/** The hero or a monster. */
export interface Actor {
  /** Its name in aims, outcomes and beats. The hero is 0. */
  id: number;
  /** Its drawing. */
  art: string;
  /** Its sign and colour. */
  look: Look;
  /** Where it stands: its top left cell. */
  at: Square;
  /** The cells along its side. */
  size: number;
  /** Its health. */
  hp: number;
  /** Its most health. */
  maxHp: number;
  /** How it stands between turns. */
  pose: Pose;
  /** Whether its drawing is mirrored, to look left. */
  facesLeft: boolean;
  /** Whether it hovers. */
  flies: boolean;
  /** The drawings that show its state, such as `warded`, laid over it. */
  states: string[];
}

/** What an arrow says. */
export type AimKind = 'straight' | 'arc' | 'step' | 'spell';

/** An arrow from a monster. */
export interface AimLine {
  /** The monster. */
  piece: number;
  /** The cell that the arrow leaves. */
  from: Square;
  /** The cell that it ends on. */
  to: Square;
  /** What the monster will do. */
  kind: AimKind;
}

/** One floor as it stands now, and the turn that led to it. */
export interface Arena {
  /** Changes with each action. A shell plays the timeline once, when it sees this change. */
  turn: number;
  /** The set of tiles that the ground is drawn with. */
  biome: string;
  /** What a screen reader says for the whole board. */
  label: string;
  /** The cells, top row first, each as the sign of one of the tiles. */
  rows: string[];
  /** The kinds of cell on this floor. */
  tiles: ArenaTile[];
  /** What lies on the cells. */
  fixtures: Fixture[];
  /** The hero, who comes first, and the monsters. */
  actors: Actor[];
  /** The cells that will be hit this turn, as things stand. */
  dangers: Danger[];
  /** Where each monster is aiming or going. */
  aims: AimLine[];
  /** The cells that can be chosen, are being looked at, or are advised. */
  marks: CellMark[];
  /** The cells that an action would reach, while it waits to be confirmed. */
  reach: Square[];
  /** What that action would do to each piece that it touches. */
  outcomes: Outcome[];
  /** What a screen reader says for each cell that has something to say. */
  spots: CellLabel[];
  /** Whether the hero is close to death. */
  peril: boolean;
  /** How the last action played out. */
  timeline: Timeline;
}

/** A kind of cell. */
export interface ArenaTile {
  /** Its drawing, among the biome's. */
  art: string;
  /** Its sign and colour. */
  look: Look;
}

/** One thing that happens. */
export interface Beat {
  /** What it is. */
  kind: BeatKind;
  /** When it begins. */
  at: number;
  /** How long it lasts. */
  span: number;
  /** Where it begins. */
  from: Square;
  /** Where it ends, or what it faces. */
  to: Square;
  /** The piece that does it, or that it happens to. */
  piece?: number;
  /** Its drawing. */
  art?: string;
  /** Its colour. */
  color?: string;
  /** The health lost, the count of sparks, or the strength of a shake. */
  amount?: number;
  /** Its words or figure. A banner's second line follows a line break. */
  text?: string;
}

/** What a beat shows. */
export type BeatKind = 'walk' | 'leap' | 'slide' | 'rush' | 'blink' | 'strike' | 'hit' | 'die' | 'fall' | 'flee' | 'appear' | 'drop' | 'shot' | 'lob' | 'bolt' | 'lash' | 'burst' | 'sparks' | 'figure' | 'linger' | 'oldTile' | 'shake' | 'reveal' | 'banner' | 'defeat' | 'victory';

/** One full-width piece of a page. In JSON it is an object with exactly one of these fields. */
export interface Block {
  /** The title of a section. */
  heading?: string;
  /** A paragraph. */
  text?: Paragraph;
  /** Compact figures on one line: an icon or a label, then the value. */
  stats?: Stat[];
  /** Large figures side by side, each over its label. */
  tiles?: Stat[];
  /** Bars side by side. */
  meters?: Meter[];
  /** Buttons of equal width on one line, each icon beside its label. */
  buttons?: Action[];
  /** Small buttons of equal width on one line, each icon over its label. */
  toolbar?: Action[];
  /** Options on one line, of which one is selected. */
  choice?: Action[];
  /** A switch, which is on when the button is selected. */
  toggle?: Action;
  /** A switch for a setting that the shell keeps. */
  preference?: Preference;
  /** A list. */
  rows?: ListRow[];
  /** A text field. */
  input?: Field;
  /** A coloured panel for a result. */
  card?: Card;
  /** A line that says what is going on, of the same height whether busy or not. */
  status?: Status;
  /** A line chart. */
  chart?: Chart;
  /** What has happened, newest first. */
  log?: LogLine[];
  /** A direction pad with a legend beside it. */
  pad?: Pad;
  /** The hero's panel. */
  hud?: Hud;
  /** A few things to choose from, or that have been earned, dealt out as cards. */
  cards?: ListRow[];
  /** Those who play, side by side. */
  players?: PlayerCard[];
  /** Pictures from which to choose a setting that the shell keeps. */
  swatches?: Swatches;
  /** Large buttons side by side, each with a picture, a title and a line under it. */
  doors?: ListRow[];
  /** A figure over time, such as a rating. */
  graph?: Graph;
  /** In a dialog, a row that a shell may show in place of the blocks after it, until it is tapped. The buttons that end the dialog are never folded away. */
  fold?: ListRow;
}

/** A board. In JSON it is an object with exactly one of these fields. */
export interface Board {
  /** A floor of the dungeon. */
  dungeon?: DungeonBoard;
  /** A gomoku position. */
  gomoku?: GomokuBoard;
  /** A floor of Adventure, under its second rules. */
  arena?: Arena;
}

/** A boss's health. */
export interface BossBar {
  /** Its icon. */
  portrait: string;
  /** Its name and health. */
  health: Meter;
  /** The equal parts of the bar, after each of which it fights differently. */
  phases: number;
  /** Whether its armor holds now, in words. */
  guard: string;
  /** Whether it is stunned, and so takes full damage. */
  open: boolean;
}

/** A coloured panel for a result. */
export interface Card {
  /** Its heading. */
  title: string;
  /** A sentence or two, or nothing. */
  text: string;
  /** Its colour. */
  tone: Tone;
  /** The heading's icon. */
  icon?: string;
  /** Figures under the text. */
  stats: Stat[];
  /** What can be done next. */
  buttons: Action[];
}

/** What a screen reader says for a cell. */
export interface CellLabel {
  /** The cell's column. */
  x: number;
  /** Its row. */
  y: number;
  /** The words. */
  label: string;
}

/** A note on a cell. */
export interface CellMark {
  /** Where it is. */
  at: Square;
  /** What it says. */
  kind: CellMarkKind;
  /** What a screen reader says for it, or nothing. */
  label: string;
  /** The cell from which an arrow leads here. */
  from?: Square;
}

/** What a note on a cell says. Each has a shape of its own as well as a colour. */
export type CellMarkKind = 'threat' | 'step' | 'target' | 'focus' | 'advice';

/** Who stood better, move by move. */
export interface Chart {
  /** The values known so far, from −100 (bottom) to 100 (top). */
  values: number[];
  /** How many values the full width stands for. */
  length: number;
  /** The index that is being looked at. */
  cursor: number;
  /** Indices that get a mark. */
  marks: number[];
  /** What the top stands for. */
  top: string;
  /** What the bottom stands for. */
  bottom: string;
  /** Takes a tap, as an `enter` event whose text is the index. Its label describes the chart. */
  button: Action;
}

/** A moment that has a sound and a vibration. */
export type Cue = 'stone' | 'blow' | 'hurt' | 'pickup' | 'descend' | 'win' | 'loss' | 'unlock';

/** A cell that will be hit this turn. */
export interface Danger {
  /** Where it is. */
  at: Square;
  /** What all that hits it adds up to. On the hero's cell, the HP that waiting would cost. */
  damage: number;
  /** What hits it. Of several, the first of the kinds. */
  kind: DangerKind;
}

/** What hits a cell. Each has a pattern of its own. */
export type DangerKind = 'attack' | 'blast' | 'trap' | 'fire';

/** One floor, as the hero knows it. Draw the cells, the marks, the pieces, then the flashes. */
export interface DungeonBoard {
  /** How many cells each side has. */
  size: number;
  /** Changes with each turn. A shell animates a turn once, when it first sees this change. */
  turn: number;
  /** The colour behind everything, and of what is unexplored. */
  ground: string;
  /** What a screen reader says for the whole board. */
  label: string;
  /** The kinds of cell on this floor. */
  tiles: Tile[];
  /** The cells, top row first, a letter each: `a` is the first tile, `b` the second. A capital is remembered but out of sight, and a space is unexplored. */
  rows: string[];
  /** What stands on the cells, bottom first: items, monsters, the hero. */
  pieces: Piece[];
  /** Notes on cells. */
  marks: CellMark[];
  /** What the last turn did to cells. They fade, and a shell may leave them out. */
  flashes: Flash[];
}

/** Something for the shell to do. In JSON it is an object with exactly one of these fields. */
export interface Effect {
  /** Run a job off the UI thread, then send the `done` event. */
  work?: Work;
  /** Show this text briefly. */
  toast?: string;
  /** Have the screen reader say this text, if one is on. */
  announce?: string;
  /** Play a sound and vibrate, as far as the player's settings allow. */
  cue?: Cue;
  /** Put this text on the clipboard. */
  copy?: string;
  /** Let the player choose a file, and send the `path` event or the `file` event. The value is the largest size in bytes that `file` takes: read at most one byte more. */
  pick?: number;
  /** Let the player save a text file. */
  export?: Export;
  /** The home-screen widget has new text. */
  widget?: Widget;
  /** A clock is running. Send the `elapsed` event after this many milliseconds, or just before the next event if that comes sooner. Either way the timer is then spent. */
  timer?: number;
  /** Let the player save a file that is not text. */
  exportBytes?: ExportBytes;
  /** Let the player save a copy of a file that the app has written, and then remove that file. */
  exportFile?: ExportFile;
}

/** What the app cannot find out for itself. */
export interface Environment {
  /** The player's locale, such as `zh-Hant-TW`. */
  locale: string;
  /** The local date, as `2027-01-31`. */
  date: string;
  /** The window's shorter side, in vp. */
  width: number;
  /** Whether the player can see the app. Nothing but saving runs while it is hidden. */
  visible: boolean;
}

/** One thing that happened. In JSON it is an object with exactly one of these fields. */
export interface Event {
  /** The button with this id, in the current view, was pressed. */
  press?: string;
  /** Text was entered for a button: an input's, or a chart's with the index of a point. */
  enter?: TextEntry;
  /** A cell of the board was tapped: column, then row from the top. It may lie off the board. */
  tap?: number[];
  /** A cell of the board was pressed and held. */
  hold?: number[];
  /** The board was swiped. */
  swipe?: Way;
  /** A key: `up`, `down`, `left`, `right`, `enter`, `space`, `escape` (which also stands for the system's back gesture), or one lower-case letter or digit. */
  key?: string;
  /** The bytes, in Base64, of the file that a `pick` effect asked for. `path` is quicker. */
  file?: string;
  /** The file that a `pick` effect asked for, of any size. The app opens it during this event and reads it in a job, so a shell that has made a copy may remove that at once. */
  path?: PickedFile;
  /** A tab was chosen. */
  tab?: Tab;
  /** The app was opened from outside, at the game in progress on this tab. */
  launch?: Tab;
  /** The app was opened from a shortcut on its icon. */
  shortcut?: Shortcut;
  /** The surroundings changed. */
  environment?: Environment;
  /** The job with this id has been run. */
  done?: number;
  /** So many milliseconds have passed since the last `timer` effect. */
  elapsed?: number;
}

export interface Export {
  /** The name to suggest. */
  name: string;
  /** The file's content. */
  text: string;
}

export interface ExportBytes {
  /** The name to suggest. */
  name: string;
  /** The file's content, in Base64. */
  base64: string;
}

export interface ExportFile {
  /** The name to suggest. */
  name: string;
  /** Where the file is. */
  path: string;
}

/** Why an event was not carried out. */
export interface Failure {
  /** Whose doing it was. */
  kind: FailureKind;
  /** What was wrong. */
  message: string;
}

/** Whose doing a failure was. */
export type FailureKind = 'refused' | 'invalid' | 'fault';

/** A text field, whose content goes out in the `enter` event. */
export interface Field {
  /** What to type there. */
  hint: string;
  /** Whether it takes several lines, and offers to paste. */
  long: boolean;
  /** Sends the text. */
  button: Action;
  /** The id of another button that sends the text too, unless the field is blank. */
  alsoSentBy?: string;
  /** What it holds at first. Left out when that is nothing. */
  text?: string;
}

/** Loot, fire, open stairs, or the mark of a monster that is on its way. */
export interface Fixture {
  /** Where it is. */
  at: Square;
  /** Its drawing. */
  art: string;
  /** Its sign and colour. */
  look: Look;
  /** A second drawing that floats over it: what waits below the stairs. */
  emblem?: string;
  /** The turns until it arrives or is lost. */
  turns?: number;
  /** When in the timeline it appears. */
  since: number;
}

/** Something that has just happened on a cell. */
export interface Flash {
  /** Where. */
  at: Square;
  /** A figure that floats up, such as `-5`. Without one, the cell lights up. */
  text: string;
  /** Its colour. */
  color: string;
}

/** One game on the widget. */
export interface Glance {
  /** The game's name. */
  title: string;
  /** The best record. */
  record: string;
  /** The game in progress, or an invitation to start one. */
  progress: string;
}

/** The gomoku board. Columns are lettered from `a` at the left, and rows numbered from 1 at the bottom; `x` and `y` count from 0 at the top left, as a tap does. */
export interface GomokuBoard {
  /** The rows from the top, a sign for each crossing: `x` black, `o` white, `.` free. */
  rows: string[];
  /** What is drawn besides the stones, in drawing order. */
  marks: GomokuMark[];
  /** The stones that show the numbers 1, 2, 3 and on, each as `y * size + x`. */
  numbered: number[];
  /** Short texts on crossings, which are drawn last. Left out when there are none. */
  labels?: GomokuLabel[];
  /** The sign of the stone that a tap would place, if it would place one. */
  playable?: string;
  /** Whether an exercise has just been solved here. Left out when none has. */
  solved?: boolean;
  /** What a screen reader says of the whole board. */
  label: string;
  /** What a screen reader calls a crossing that is free, black, white or forbidden. */
  names: string[];
}

/** A few characters on one crossing, or on the stone there. */
export interface GomokuLabel {
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
  /** Four characters at most. */
  text: string;
  /** The colour of the disc under it. Left out when there is no disc. */
  tone?: Tone;
}

/** A sign on one crossing. */
export interface GomokuMark {
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
  /** What it means. */
  kind: GomokuMarkKind;
}

/** What a sign on the gomoku board means. */
export type GomokuMarkKind = 'star' | 'last' | 'win' | 'forbidden' | 'lit' | 'mistake' | 'advice' | 'aimBlack' | 'aimWhite' | 'cursor' | 'triangle' | 'square' | 'circle' | 'cross' | 'zone' | 'offer';

/** A figure over time. */
export interface Graph {
  /** What it shows. */
  label: string;
  /** The values, oldest first. */
  values: number[];
  /** The bottom of the scale. */
  low: number;
  /** The top of the scale, which is above its bottom. */
  high: number;
}

/** The hero's panel. */
export interface Hud {
  /** The hero's icon. */
  portrait: string;
  /** Health. */
  health: Meter;
  /** Whether the hero is close to death. */
  peril: boolean;
  /** What skills are paid with. It is drawn as pips. */
  resource: Meter;
  /** Shield, kills to spend and gold, of which the hero has any. */
  stats: Stat[];
  /** The relics, in the order in which they fire. */
  relics: HudRelic[];
  /** The boss, while one lives. */
  boss?: BossBar;
}

/** A relic in the hero's panel. */
export interface HudRelic {
  /** Its name. */
  label: string;
  /** Its icon. */
  icon: string;
  /** Its family's colour. */
  color: string;
  /** The times or turns until it acts, if it counts them. */
  countdown?: number;
  /** Whether it acted in the last turn. */
  fired: boolean;
  /** Whether it has acted for the last time. */
  spent: boolean;
}

/** One entry of a list. */
export interface ListRow {
  /** Its first line. */
  title: string;
  /** Smaller text under the title, or nothing. */
  detail: string;
  /** Short text at its end, or nothing. */
  value: string;
  /** Its icon. */
  icon?: string;
  /** The icon's colour. */
  color?: string;
  /** What a tap on the row presses. */
  button?: Action;
}

/** One line of a log. */
export interface LogLine {
  /** Tells equal lines apart. */
  number: number;
  /** Its text. */
  text: string;
  /** Its colour. Left out when plain. */
  tone?: Tone;
}

/** How something is drawn: by its icon if it has one and the shell can, or else by its sign. */
export interface Look {
  /** Its sign, which may be as wide as two letters. */
  sign: string;
  /** The colour of the sign or icon. */
  color: string;
  /** Its icon. */
  icon?: string;
}

/** A bar. */
export interface Meter {
  /** What it measures. */
  label: string;
  /** The amount in words or figures, such as `12/30`. */
  text: string;
  /** How much of it is filled. */
  value: number;
  /** The value that fills it. */
  total: number;
  /** Its colour. Without one it takes the accent. */
  color?: string;
}

/** What an action would do to one piece. */
export interface Outcome {
  /** The piece. */
  piece: number;
  /** Where it would end, if it would be moved. */
  to?: Square;
  /** The health that it would lose. */
  loss: number;
  /** Whether it would die. */
  dies: boolean;
  /** Whether it would be stunned. */
  stunned: boolean;
}

/** A direction pad with a legend beside it. */
export interface Pad {
  /** Up, left, down and right. */
  arrows: Action[];
  /** The signs on the map: each value is a sign, unless there is an icon. */
  legend: Stat[];
}

/** A paragraph. */
export interface Paragraph {
  /** Its text. */
  text: string;
  /** Its colour. */
  tone: Tone;
}

export interface PickedFile {
  /** Where the app can read it. */
  path: string;
  /** The name under which the player knows it. */
  name: string;
}

/** The hero, a monster or an item. */
export interface Piece {
  /** Where it is. */
  at: Square;
  /** Its sign or icon. */
  look: Look;
  /** What a screen reader says for it. */
  label: string;
  /** Which of the three it is. */
  role: PieceRole;
  /** The health that it has left, in hundredths. Left out when it is unhurt. */
  health?: number;
  /** A small mark on its corner, for what it will do next or the state that it is in. */
  badge?: Look;
  /** The cell from which it has just come. */
  from?: Square;
  /** The cell at which it has just struck. */
  struck?: Square;
}

/** What a piece is. */
export type PieceRole = 'hero' | 'monster' | 'item';

/** One of those who play. */
export interface PlayerCard {
  /** The player's name. */
  name: string;
  /** Smaller text under the name, or nothing. */
  detail: string;
  /** The player's picture. */
  face: string;
  /** The colour behind the picture. */
  color?: string;
  /** `stone-black` or `stone-white`, once the player has a colour. */
  stone?: string;
  /** The time left, or nothing. */
  clock: string;
  /** Whether the time is running out. */
  urgent: boolean;
  /** Whether it is this player's turn. */
  active: boolean;
}

/** How a creature stands between turns. */
export type Pose = 'idle' | 'windUp' | 'stunned' | 'asleep' | 'dead';

/** A setting that the shell keeps. */
export interface Preference {
  /** `sound`, `haptics` or `motion`. */
  key: string;
  /** Its text. */
  label: string;
}

/** One page, top to bottom. In a wide window the board stands beside the rest. */
export interface Screen {
  /** Names the page. When it changes, scrolling and typed text start afresh. */
  id: string;
  /** The title bar's text. */
  title: string;
  /** A smaller line under the title, or nothing. */
  subtitle: string;
  /** Leaves the page. The `escape` key presses it. */
  back?: Action;
  /** Gives up an action that is half made, such as an aim. It is not drawn: the `escape` key presses it, ahead of `back`. */
  cancel?: Action;
  /** Icon buttons at the end of the title bar. */
  tools: Action[];
  /** Stays above the board. */
  header: Block[];
  /** The board, which gets the largest square that the header and controls leave. */
  board?: Board;
  /** Stays under the board, or at the foot of a page that has none. */
  controls: Block[];
  /** Scrolls in the space that is left. */
  body: Block[];
}

/** What the app needs in order to open. */
export interface Setup {
  /** The folder for saves. Without one, everything is kept in memory. */
  folder?: string;
  /** A random whole number, from which new games take their seeds. */
  entropy: number;
  /** The surroundings at this moment. */
  environment: Environment;
}

/** A dialog. */
export interface Sheet {
  /** Its heading. */
  title: string;
  /** The colour of its heading and frame. */
  tone: Tone;
  /** Its content, which scrolls. */
  blocks: Block[];
  /** Closes it, as do a tap outside and the `escape` key. Without one, a choice must be made. */
  dismiss?: Action;
}

/** A shortcut on the app's icon. */
export type Shortcut = 'continue' | 'dailyRun' | 'dailyPuzzle' | 'twoPlayers';

/** A cell of the board, counted from the top left. */
export interface Square {
  /** Its column. */
  x: number;
  /** Its row. */
  y: number;
}

/** A figure and what it counts. */
export interface Stat {
  /** What it counts. Among compact figures, only a screen reader says it if there is an icon. */
  label: string;
  /** The figure. */
  value: string;
  /** Its icon. */
  icon?: string;
  /** The colour of the icon and the figure. */
  color?: string;
}

/** A line that says what is going on. */
export interface Status {
  /** Its text, of two lines at most. */
  text: string;
  /** Its colour. */
  tone: Tone;
  /** An icon before the text. */
  icon?: string;
  /** The icon's colour. */
  color?: string;
  /** Whether a spinner shows. */
  busy: boolean;
}

/** How a cell is painted. */
export type Surface = 'bare' | 'paved' | 'raised';

/** Pictures from which to choose a setting that the shell keeps. */
export interface Swatches {
  /** `board` or `stones`. */
  key: string;
  /** What is chosen. */
  label: string;
  /** The options, each with its value as its key. The first holds until another is chosen. */
  options: Preference[];
}

/** A tab at the foot of the screen. */
export type Tab = 'dungeon' | 'gomoku' | 'records' | 'about';

export interface TextEntry {
  /** The button's id. */
  id: string;
  /** What was typed or pasted. */
  text: string;
}

/** A kind of cell. */
export interface Tile {
  /** Its sign or icon. */
  look: Look;
  /** How a shell with graphics paints it. */
  surface: Surface;
  /** The colour of that surface. */
  fill: string;
  /** Its name. Left out for walls, which a screen reader passes over. */
  label?: string;
}

/** A sound in a timeline. */
export interface TimedSound {
  /** When it begins. */
  at: number;
  /** Its name. */
  name: string;
}

/** How an action played out. A shell that shows no motion ignores it and loses nothing. */
export interface Timeline {
  /** When every piece has come to rest, and the next turn's marks appear. */
  settles: number;
  /** When the last spark, figure or banner has faded. */
  ends: number;
  /** What happens, in the order of the rules. */
  beats: Beat[];
  /** The monsters that died or fled, each where that happened. */
  departed: Actor[];
  /** What is heard. */
  sounds: TimedSound[];
}

/** The meaning of a colour. The shell chooses the colour itself, to suit the page. */
export type Tone = 'plain' | 'muted' | 'accent' | 'good' | 'danger' | 'gold';

/** The answer to an event. */
export interface Update {
  /** What to draw. Left out when it is the same as the last one. */
  view?: View;
  /** What to do, in order. */
  effects: Effect[];
  /** Why the event was not carried out. */
  error?: Failure;
}

/** Everything on screen. */
export interface View {
  /** The tab that is showing. */
  tab: Tab;
  /** The tabs' labels: dungeon, gomoku, records, about. */
  tabs: string[];
  /** That tab's content. */
  screen: Screen;
  /** A dialog over everything else. While it shows, only its own buttons work. */
  sheet?: Sheet;
  /** The loop to play, as far as the player's settings allow. */
  music?: string;
}

/** A way to swipe, or an arrow key. */
export type Way = 'up' | 'down' | 'left' | 'right';

/** The finished text of the home-screen widget. */
export interface Widget {
  /** The game that the small widget shows: the one in progress, or else the one played last. */
  latest: Tab;
  /** The dungeon's lines. */
  dungeon: Glance;
  /** Gomoku's lines. */
  gomoku: Glance;
  /** The games' boards. They come only while the app is hidden, which is when a widget is seen. */
  boards?: WidgetBoards;
}

/** The board of each game in progress, or else of the game that was played last. */
export interface WidgetBoards {
  /** The dungeon's. */
  dungeon?: Board;
  /** Gomoku's. */
  gomoku?: Board;
}

export interface Work {
  /** The job's id. */
  job: number;
  /** How many milliseconds to wait first. */
  delay: number;
}
