//! The page's search, and the dialogs that narrow and order it.

use stonestairs_core::gomoku::{Game, Opening, Rule, Stone};
use stonestairs_library::{Line, Order, Query, ResultFilter, Scope, Score};

use super::{Action, Dialog};
use crate::gomoku::library::rows;
use crate::gomoku::{Ui, terms};
use crate::view::{Block, ListRow, Tone};
use crate::wording::Words;

const ORDERS: [[(Order, &str); 3]; 2] = [
    [(Order::Added, "added"), (Order::Newest, "newest"), (Order::Oldest, "oldest")],
    [(Order::Player, "player"), (Order::Event, "event"), (Order::Longest, "longest")],
];

#[derive(Clone, Default)]
pub(super) struct Search {
    pub(super) text: String,
    pub(super) result: Option<ResultFilter>,
    pub(super) rule: Option<Rule>,
    pub(super) opening: Option<Opening>,
    /// The explorer's position.
    pub(super) position: Option<Line>,
    pub(super) order: Order,
}

#[derive(Clone, Copy)]
pub(super) enum Filter {
    Result(Option<ResultFilter>),
    Rule(Option<Rule>),
    Opening(Option<Opening>),
    Order(Order),
    Clear,
}

impl Search {
    pub(super) fn apply(&mut self, filter: Filter) {
        match filter {
            Filter::Result(result) => self.result = result,
            Filter::Rule(rule) => self.rule = rule,
            Filter::Opening(opening) => self.opening = opening,
            Filter::Order(order) => self.order = order,
            Filter::Clear => *self = Self { order: self.order, ..Self::default() },
        }
    }

    pub(super) fn query(&self, scope: Scope) -> Query {
        let positions =
            self.position.clone().into_iter().chain(self.opening.map(line_of)).collect();
        let Self { result, rule, order, .. } = *self;
        Query { scope, text: self.text.clone(), result, rule, positions, order }
    }

    /// What narrows the list, in words. It is empty if nothing does.
    pub(super) fn summary(&self, words: Words) -> String {
        let text = Some(self.text.as_str()).filter(|text| !text.is_empty());
        let parts = [
            self.position.as_ref().map(|_| say!(words, "library-this-position")),
            text.map(|text| say!(words, "library-quoted", text = text)),
            self.result.map(|result| result_name(result, words)),
            self.rule.map(|rule| terms::rule(rule, words)),
            self.opening.map(|opening| terms::opening(opening, words)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn filter_blocks(&self, scope: Scope, ui: &mut Ui) -> Vec<Block> {
        let words = ui.context.words;
        let any = || say!(words, "library-any");
        let wins = match scope {
            Scope::Played => [true, false].map(ResultFilter::PlayerWon),
            _ => [Stone::Black, Stone::White].map(|side| ResultFilter::Score(Score::Won(side))),
        };
        let results = [None, Some(wins[0]), Some(wins[1]), Some(ResultFilter::Score(Score::Draw))];
        let results = results.into_iter().enumerate().map(|(index, result)| {
            let label = result.map_or_else(any, |result| result_name(result, words));
            let choose = Action::Filter(Filter::Result(result));
            ui.labelled(format!("library-result-{index}"), label, choose.into())
                .selected(result == self.result)
        });
        let results = Block::Choice(results.collect());
        let rules = [None].into_iter().chain(Rule::ALL.map(Some)).map(|rule| {
            let id = format!("library-rule-{}", rule.map_or("any", Rule::name));
            let label = rule.map_or_else(any, |rule| terms::rule(rule, words));
            ui.labelled(id, label, Action::Filter(Filter::Rule(rule)).into())
                .selected(rule == self.rule)
        });
        let rules = Block::Choice(rules.collect());
        let mut order = |(order, name)| {
            let choose = Action::Filter(Filter::Order(order));
            ui.button(&format!("library-by-{name}"), choose.into()).selected(order == self.order)
        };
        let orders = ORDERS.map(|row| Block::Choice(row.map(&mut order).into()));
        let label = |key: &str| Block::text(say!(words, key), Tone::Muted);
        let mut blocks = vec![label("library-result"), results, label("library-rule"), rules];
        let opening = self.opening.map_or_else(any, |opening| terms::opening(opening, words));
        let list = Action::Open(Some(Dialog::Openings));
        blocks.push(label("library-opening"));
        blocks.push(Block::Buttons(vec![ui.labelled("library-opening", opening, list.into())]));
        blocks.push(label("library-order"));
        blocks.extend(orders);
        blocks
    }

    /// Any opening, and then the 26.
    pub(super) fn opening_rows(&self, ui: &mut Ui) -> Block {
        let words = ui.context.words;
        let row = |opening: Option<Opening>| {
            let title =
                opening.map_or_else(|| say!(words, "library-any"), |it| terms::opening(it, words));
            let id = format!("library-opening-{}", opening.map_or("any".into(), Opening::code));
            let button =
                ui.labelled(id, title.clone(), Action::Filter(Filter::Opening(opening)).into());
            let button = Some(button.selected(opening == self.opening));
            ListRow { title, button, ..ListRow::default() }
        };
        Block::Rows([None].into_iter().chain(Opening::all().map(Some)).map(row).collect())
    }
}

/// The position after an opening's three stones, on the usual board.
fn line_of(opening: Opening) -> Line {
    let mut game = Game::default();
    for point in opening.moves(game.board().size()) {
        game.play(point).expect("an opening's stones are on three free points");
    }
    Line::of(&game)
}

fn result_name(result: ResultFilter, words: Words) -> String {
    match result {
        ResultFilter::Score(score) => rows::score(score, words),
        ResultFilter::PlayerWon(won) => say!(words, if won { "gomoku-won" } else { "gomoku-lost" }),
    }
}
