//! The engine's panel: its best moves, the search for a forced win, and its verdicts on a study.

use stonestairs_core::gomoku::{Game, Point};
use stonestairs_engine::gomoku::{Analysis, Score, Verdict as Proof};

use super::Analyst;
use super::study::Study;
use super::task::{SEARCH_ROUNDS, Task};
use super::verdict::{self, Judging, Verdict, outlook};
use crate::Effect;
use crate::feature::Context;
use crate::gomoku::{Route, Ui, terms};
use crate::view::{Block, Tone};
use crate::wording::Words;

const LETTERS: [&str; 3] = ["A", "B", "C"];
/// As many moves of a line as fit across a phone.
const LINE_MOVES: usize = 9;
/// Each move that is judged gets as many nodes as this round of the search.
const JUDGING_ROUND: usize = 2;

#[derive(Clone, Copy)]
pub(crate) enum Command {
    Prove,
    Judge,
    WriteProof,
    Stop,
}

/// What the engine has found in the position on the board.
#[derive(Default)]
pub(super) struct Engine {
    /// The deepest search so far, and how many rounds of searching are done.
    found: Analysis,
    rounds: usize,
    is_proving: bool,
    /// The message that says why no forced win was shown.
    no_win: Option<&'static str>,
    /// The forced win that was shown, until it is written in.
    proof: Vec<Point>,
    judging: Option<Judging>,
}

impl Engine {
    pub(super) fn press(&mut self, command: Command, study: &mut Study, context: &mut Context) {
        match command {
            Command::Prove => {
                self.is_proving = true;
                self.no_win = None;
            }
            Command::Judge => {
                self.judging = Some(Judging::new(study.cursor(), self.found.best()));
                self.write_if_judged(study, context);
            }
            Command::WriteProof => self.write_proof(study, context),
            Command::Stop => {
                self.is_proving = false;
                self.write_verdicts(study, context);
            }
        }
    }

    pub(super) fn wanted(&self, game: &Game, analyst: &Analyst) -> Option<Task> {
        if let Some(judging) = &self.judging {
            return judging.wanted().map(|game| Task::Search(game, JUDGING_ROUND, analyst.clone()));
        }
        if self.is_proving {
            return Some(Task::Prove(game.clone(), self.winning_move()));
        }
        let is_searching = self.rounds < SEARCH_ROUNDS && !game.is_over();
        is_searching.then(|| Task::Search(game.clone(), self.rounds, analyst.clone()))
    }

    /// Says whether the study has changed.
    pub(super) fn searched(
        &mut self,
        found: Analysis,
        study: &mut Study,
        context: &mut Context,
    ) -> bool {
        if let Some(judging) = &mut self.judging {
            judging.searched(found.score());
            self.write_if_judged(study, context);
            return self.judging.is_none();
        }
        let is_decided = found.lines.iter().all(|line| !matches!(line.score, Score::Estimate(_)));
        self.rounds = if is_decided { SEARCH_ROUNDS } else { self.rounds + 1 };
        self.found = found;
        false
    }

    pub(super) fn proved(&mut self, proof: Proof, game: &Game) -> Option<Route> {
        self.is_proving = false;
        match proof {
            Proof::Win(win) => {
                self.proof = win.line;
                return Some(Route::to_win(game, &self.proof));
            }
            Proof::NoWin => self.no_win = Some("gomoku-no-win"),
            Proof::Unknown => self.no_win = Some("gomoku-no-win-found"),
        }
        None
    }

    /// The best moves, in order.
    pub(super) fn advice(&self) -> Vec<Point> {
        self.found.lines.iter().map(|line| line.moves[0]).collect()
    }

    /// What it is doing or has found, for the status line.
    pub(super) fn report(&self, game: &Game, words: Words) -> Option<String> {
        let side = terms::colour(game.side(), words);
        Some(match (&self.judging, self.no_win, self.winning_move()) {
            (Some(judging), ..) => {
                let (number, total) = (judging.verdicts.len() + 1, judging.total());
                say!(words, "gomoku-study-judging", number = number, total = total)
            }
            _ if self.is_proving => say!(words, "gomoku-proving", side = side),
            // The search also tries quiet moves, so it may know a win that the solver denies.
            (_, Some(_), Some(point)) => {
                say!(words, "gomoku-deep-win", side = side, point = point.to_string())
            }
            (_, Some(key), None) => say!(words, key, side = side),
            _ if self.found.depth == 0 => return None,
            _ => {
                let turn = terms::standing(game, words);
                say!(words, "gomoku-depth", turn = turn, depth = self.found.depth)
            }
        })
    }

    pub(super) fn panel(&self, game: &Game, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let (mut best, mut lines) = (Vec::new(), Vec::new());
        for ((line, letter), key) in self.found.lines.iter().zip(LETTERS).zip(["a", "b", "c"]) {
            let label = format!("{letter} {}\n{}", line.moves[0], outlook(line.score, words));
            let play = super::Command::Play(line.moves[0]);
            best.push(ui.labelled(format!("gomoku-best-{key}"), label, play.into()).key(key));
            let moves: Vec<_> = line.moves.iter().take(LINE_MOVES).map(Point::to_string).collect();
            lines.push(format!("{letter}: {}", moves.join(" ")));
        }
        let mut button = |id, command| ui.button(id, super::Command::Engine(command).into());
        let actions = if self.is_proving || self.judging.is_some() {
            vec![button("gomoku-halt", Command::Stop).icon("halt").key("w")]
        } else {
            let write = match self.proof.is_empty() {
                true => button("gomoku-study-judge", Command::Judge).enabled(!best.is_empty()),
                false => button("gomoku-study-write-win", Command::WriteProof).tone(Tone::Accent),
            };
            let prove = button("gomoku-prove", Command::Prove).icon("forced-win").key("w");
            vec![prove.enabled(!game.is_over()), write.icon("edit")]
        };
        // The actions come first, so that they stay in place while the search fills in the rest.
        let mut blocks = vec![Block::Buttons(actions)];
        if !best.is_empty() {
            blocks.extend([Block::Buttons(best), Block::text(lines.join("\n"), Tone::Muted)]);
        }
        blocks
    }

    /// The best move, if the search has shown that it wins.
    fn winning_move(&self) -> Option<Point> {
        self.found.best().filter(|_| matches!(self.found.score(), Some(Score::Win(_))))
    }

    fn write_if_judged(&mut self, study: &mut Study, context: &mut Context) {
        if self.judging.as_ref().is_some_and(|judging| judging.wanted().is_none()) {
            self.write_verdicts(study, context);
        }
    }

    fn write_verdicts(&mut self, study: &mut Study, context: &mut Context) {
        let verdicts = self.judging.take().map(|judging| judging.verdicts).unwrap_or_default();
        if !verdicts.is_empty() {
            study.edit(|cursor| verdict::write(&verdicts, cursor, context.words));
            let toast = say!(context, "gomoku-study-judged", moves = verdicts.len());
            context.effects.push(Effect::Toast(toast));
        }
    }

    fn write_proof(&mut self, study: &mut Study, context: &mut Context) {
        let proof = std::mem::take(&mut self.proof);
        let Some(&first) = proof.first() else { return };
        let (line, score): (Vec<_>, _) =
            (proof.iter().copied().map(Some).collect(), Score::Win(proof.len() as u16));
        let written = study.try_edit(|cursor| {
            let node = cursor.add(&line)?;
            verdict::write(&[Verdict::new(first, node, score)], cursor, context.words);
            Ok(())
        });
        context.effects.push(Effect::Toast(match written {
            Ok(()) => say!(context, "gomoku-study-win-written"),
            Err(illegal) => terms::illegal(illegal, context.words),
        }));
    }
}
