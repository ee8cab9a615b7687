//! The words for Adventure's things. A thing's messages are `adventure-GROUP-ID` and its `-rule`.
//!
//! No rule's text has a figure of its own: each is a variable, filled from the rules' tables.

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Serialize};
use stonestairs_core::adventure::{
    Action, Biome, Cause, Class, Direction, Family, Feat, Figures, Handicap, Hero, Intent,
    ItemKind, Lesson, Monster, MonsterKind, Phase, Rank, Relic, Route, Skill, State, Terrain,
    Unlock, Upgrade, Ware, figures,
};

use crate::wording::Words;

macro_rules! shared_figures {
    ($($name:ident)+) => { &[$((stringify!($name), figures::$name as u16)),+] };
}

/// The figures that any text may quote, under their names in [`figures`].
pub(super) const SHARED: &[(&str, u16)] = shared_figures! {
    FLOORS OPENING SLAM CRASH FALL MOST_SHIELD MOST_EDGE WAKE_RANGE ELITE_HP ELITE_DAMAGE
    BOSS_ARMOR BOSS_WARY_TURNS FIRE FIRE_TURNS WET TRAP BLAST BRAZIER BRAZIER_REACH COIL BOMB_REACH
    POTION GOLD RESCUE_TURNS RESCUE_HP DECLINE_HP DECLINE_GOLD BOSS_HEAL CAPSTONE_RELICS RESERVE_TURN RESERVE_LEFT
    FULL_FLOOR LONE_SUMMONS ARRIVAL_TURNS ROOF_TURN ROOF KILL_SCORE FLOOR_SCORE UNHURT_SCORE WIN_SCORE HP_SCORE RANK_SCORE
};

/// A message that quotes the rules. A figure of its `own` stands in for a shared one of that name.
pub(super) fn quoting(key: &str, own: &[(&'static str, u16)], words: Words) -> String {
    quoting_for(None, key, own, words)
}

/// The same, calling the resource by the name that a hero has for it.
pub(super) fn quoting_for(
    class: Option<Class>,
    key: &str,
    own: &[(&'static str, u16)],
    words: Words,
) -> String {
    let mut arguments = FluentArgs::new();
    for &(name, value) in SHARED.iter().chain(own) {
        arguments.set(name, value);
    }
    let name = class.map_or_else(|| say!(words, "adventure-resource"), |it| resource(it, words));
    arguments.set("resource", name);
    words.format(key, Some(&arguments))
}

pub(super) trait Named: Copy {
    /// Its message's name, followed by `suffix`.
    fn key(self, suffix: &str) -> String;

    fn own_figures(self) -> Figures;

    fn name(self, words: Words) -> String {
        say!(words, self.key(""))
    }

    fn rule(self, words: Words) -> String {
        self.rule_for(None, words)
    }

    fn rule_for(self, class: Option<Class>, words: Words) -> String {
        quoting_for(class, &self.key("-rule"), &self.own_figures(), words)
    }
}

macro_rules! named {
    ($($kind:ty => $group:literal, $figures:expr;)+) => {$(
        impl Named for $kind {
            fn key(self, suffix: &str) -> String {
                ["adventure-", $group, "-", self.id(), suffix].concat()
            }

            fn own_figures(self) -> Figures {
                $figures(self)
            }
        }
    )+};
}

fn no_figures<T>(_: T) -> Figures {
    Figures::new()
}

named! {
    Biome => "biome", no_figures;
    Class => "hero", Class::figures;
    Family => "family", no_figures;
    Feat => "feat", Feat::figures;
    Handicap => "rank", Handicap::figures;
    ItemKind => "item", no_figures;
    Lesson => "lesson", no_figures;
    MonsterKind => "monster", MonsterKind::figures;
    Relic => "relic", Relic::figures;
    Route => "route", no_figures;
    Skill => "skill", Skill::figures;
    Terrain => "terrain", no_figures;
    Upgrade => "upgrade", Upgrade::figures;
}

/// What dealt damage, in a form that can be saved.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Source {
    Hero,
    Monster(MonsterKind),
    Relic(Relic),
    Slam,
    Fall,
    Fire,
    Lightning,
    Blast,
    Trap,
    Roof,
}

impl Source {
    pub(super) fn of(cause: Cause) -> Self {
        match cause {
            Cause::Monster(kind) => Self::Monster(kind),
            Cause::Relic(relic) => Self::Relic(relic),
            Cause::Slam | Cause::Crash => Self::Slam,
            Cause::Fall => Self::Fall,
            Cause::Fire | Cause::Brazier => Self::Fire,
            Cause::Lightning | Cause::Coil => Self::Lightning,
            Cause::Blast => Self::Blast,
            Cause::Trap => Self::Trap,
            Cause::Roof => Self::Roof,
            _ => Self::Hero,
        }
    }

    pub(super) fn name(self, words: Words) -> String {
        let key = match self {
            Self::Monster(kind) => return kind.name(words),
            Self::Relic(relic) => return relic.name(words),
            Self::Trap => return Terrain::Trap.name(words),
            Self::Hero => "dungeon-you",
            Self::Slam => "adventure-source-slam",
            Self::Fall => "adventure-source-fall",
            Self::Fire => "adventure-fire",
            Self::Lightning => "adventure-source-lightning",
            Self::Blast => "adventure-source-blast",
            Self::Roof => "adventure-source-roof",
        };
        say!(words, key)
    }

    /// How the hero died of it.
    pub(super) fn death(self, words: Words) -> String {
        let key = match self {
            Self::Monster(kind) => return say!(words, "cause-monster", name = kind.name(words)),
            Self::Fire => "cause-fire",
            Self::Trap => "cause-trap",
            Self::Slam => "adventure-death-slam",
            Self::Fall => "adventure-death-fall",
            Self::Lightning => "adventure-death-lightning",
            Self::Blast => "adventure-death-blast",
            Self::Roof => "adventure-death-roof",
            Self::Hero | Self::Relic(_) => "cause-other",
        };
        say!(words, key)
    }
}

pub(super) fn resource(class: Class, words: Words) -> String {
    say!(words, class.key("-resource"))
}

/// How a hero earns the resource.
pub(super) fn income(class: Class, words: Words) -> String {
    quoting(&class.key("-income"), &class.figures(), words)
}

/// A skill's rule as it is for this hero, whose upgrade may change its figures or add to it.
pub(super) fn skill_rule(skill: Skill, hero: &Hero, words: Words) -> String {
    let Some(upgrade) = hero.upgrade(skill) else { return skill.rule(words) };
    let rule = quoting(&skill.key("-rule"), &upgrade.figures(), words);
    say!(words, "adventure-sentences", first = rule, second = upgrade.rule(words))
}

/// The risk and reward of `floor`, if it is reached by `route`.
pub(super) fn route_rule(route: Route, floor: u8, rank: Rank, words: Words) -> String {
    if floor == figures::FLOORS {
        return say!(words, "adventure-route-last");
    }
    let scars = rank.handicaps().iter().filter(|&&it| it == Handicap::Scars);
    let less: u16 = scars.flat_map(|it| it.figures()).map(|(_, amount)| amount).sum();
    quoting(&route.key("-rule"), &[("BOSS_HEAL", u16::from(figures::BOSS_HEAL) - less)], words)
}

pub(super) fn monster(monster: &Monster, words: Words) -> String {
    let name = monster.kind.name(words);
    if monster.elite { say!(words, "adventure-elite", name = name) } else { name }
}

/// What a monster will do next.
pub(super) fn intent(monster: &Monster, words: Words) -> String {
    match monster.intent {
        Intent::Attack(aim) => say!(words, "adventure-intent-attack", damage = aim.damage),
        Intent::Summon(kind) => say!(words, "adventure-intent-summon", name = kind.name(words)),
        Intent::Ward(_) => say!(words, "adventure-intent-ward"),
        Intent::Step(_) => say!(words, "intent-move"),
        Intent::Sleep => say!(words, "intent-sleep"),
        Intent::Stunned => say!(words, "intent-stunned"),
        _ => say!(words, "intent-idle"),
    }
}

pub(super) fn ware(ware: Ware, words: Words) -> String {
    match ware {
        Ware::Relic(relic) => relic.name(words),
        Ware::Upgrade(upgrade) => upgrade.name(words),
        Ware::Bomb => ItemKind::Bomb.name(words),
        Ware::Scroll => ItemKind::Scroll.name(words),
        _ => say!(words, "adventure-rest"),
    }
}

/// What a feat unlocks, with the kind of thing that it is.
pub(super) fn unlock(unlock: Unlock, words: Words) -> String {
    let (key, name) = match unlock {
        Unlock::Class(class) => ("adventure-unlock-hero", class.name(words)),
        Unlock::Biome(biome) => ("adventure-unlock-biome", biome.name(words)),
        Unlock::Relic(relic) => ("adventure-unlock-relic", relic.name(words)),
        Unlock::Upgrade(upgrade) => ("adventure-unlock-upgrade", upgrade.name(words)),
        _ => return String::new(),
    };
    say!(words, key, name = name)
}

/// An action as its button would put it. `state` is where it is taken.
pub(super) fn action(action: Action, state: &State, words: Words) -> String {
    let pair = |verb, object| say!(words, "dungeon-action", verb = verb, object = object);
    let way = |direction: Direction| say!(words, ["dungeon-", direction.id()].concat());
    let offer = |index: u8| {
        let offer = state.offers().get(usize::from(index));
        offer.map(|it| ware(it.ware, words)).unwrap_or_default()
    };
    match action {
        Action::Move(direction) => {
            let is_step = state
                .target(action)
                .is_some_and(|cell| state.walkable().has(cell) && state.monster_at(cell).is_none());
            say!(
                words,
                if is_step { "dungeon-move" } else { "dungeon-strike" },
                way = way(direction)
            )
        }
        Action::Use(skill) => skill.name(words),
        Action::Aim(skill, direction) => pair(skill.name(words), way(direction)),
        Action::Bomb(direction) => pair(ItemKind::Bomb.name(words), way(direction)),
        Action::Scroll => ItemKind::Scroll.name(words),
        Action::Take(index) => pair(say!(words, "dungeon-take"), offer(index)),
        Action::Buy(index) => pair(say!(words, "dungeon-buy"), offer(index)),
        Action::Leave if state.phase() == Phase::Offer => {
            say!(words, "adventure-decline")
        }
        Action::Leave => say!(words, "adventure-leave"),
        Action::Descend(_) => say!(words, "dungeon-leave"),
        _ => say!(words, "dungeon-wait"),
    }
}
