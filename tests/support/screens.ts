/** The id of every screen. The bridge's monkey fails if it meets another. */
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
