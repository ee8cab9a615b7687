/** The id of every screen. A long run of either monkey must meet them all, and the bridge's monkey no other. */
export const SCREENS: string[] = `
  about privacy rules-dungeon rules-gomoku records-dungeon records-gomoku
  adventure adventure-lesson adventure-book adventure-opening adventure-puzzle adventure-replay
  adventure-codex-feats adventure-codex-heroes adventure-codex-monsters adventure-codex-relics
  dungeon-menu-adventure dungeon-menu-classic dungeon-menu-daily
  dungeon-classic dungeon-adventure dungeon-bestiary dungeon-opening dungeon-paste dungeon-replay
  gomoku gomoku-review gomoku-line gomoku-library gomoku-collections
  gomoku-course gomoku-lesson gomoku-puzzles gomoku-puzzle gomoku-race gomoku-race-result
  gomoku-analysis gomoku-labels gomoku-set-up gomoku-studies gomoku-study-waiting gomoku-training
`
  .trim()
  .split(/\s+/);

/** Every second page of a list has an id of its own, so that the page turns. */
export const listedAs = (id: string): string => id.replace(/-odd$/, '');
