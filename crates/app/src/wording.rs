//! What players read, in their language. The texts are the Fluent files under `wording/`.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// A message in the player's language: `say!(words, "dungeon-floor", floor = 3)`.
macro_rules! say {
    ($words:expr, $key:expr $(,)?) => { $words.format(&$key, None) };
    ($words:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $words.format(&$key, Some(&arguments))
    }};
}

macro_rules! source {
    ($tag:literal) => {
        (
            $tag,
            concat!(
                include_str!(concat!("../wording/", $tag, "/app.ftl")),
                include_str!(concat!("../wording/", $tag, "/arena.ftl")),
                include_str!(concat!("../wording/", $tag, "/dungeon.ftl")),
                include_str!(concat!("../wording/", $tag, "/adventure.ftl")),
                include_str!(concat!("../wording/", $tag, "/adventure-content.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-review.ftl")),
                include_str!(concat!("../wording/", $tag, "/library.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-exercises.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-match.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-course.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-records.ftl")),
                include_str!(concat!("../wording/", $tag, "/gomoku-studies.ftl")),
            ),
        )
    };
}

/// Each language's tag and text, in the order of [`Words`].
const SOURCES: [(&str, &str); 3] = [source!("en"), source!("zh-Hans"), source!("zh-Hant")];

/// The language that the player reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Words {
    English,
    Simplified,
    Traditional,
}

impl Words {
    /// Reads a BCP 47 tag or a POSIX locale. The script outranks the region; all else is English.
    pub(crate) fn for_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let parts: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        let has = |names: &[&str]| names.iter().any(|name| parts.contains(name));
        if parts[0] != "zh" {
            Self::English
        } else if !has(&["hans"]) && has(&["hant", "tw", "hk", "mo"]) {
            Self::Traditional
        } else {
            Self::Simplified
        }
    }

    /// Use `say!`. A missing message or argument panics in a debug build, so that tests meet it.
    pub(crate) fn format(self, key: &str, arguments: Option<&FluentArgs>) -> String {
        let bundle = self.bundle();
        let mut errors = Vec::new();
        let pattern = bundle.get_message(key).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "cannot word {key}: {errors:?}");
        text.unwrap_or(key.into()).into_owned()
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 3] =
            [const { OnceLock::new() }; 3];
        BUNDLES[self as usize].get_or_init(|| {
            let (tag, text) = SOURCES[self as usize];
            let mut bundle = FluentBundle::new_concurrent(tag.parse().into_iter().collect());
            // No language here runs right to left, and terminals print the isolation marks.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(text.into()).unwrap_or_else(|(readable, _)| readable),
            );
            bundle
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
    use fluent_syntax::parser::parse;

    use super::*;

    fn collect_variables<'a>(pattern: &Pattern<&'a str>, variables: &mut BTreeSet<&'a str>) {
        for element in &pattern.elements {
            let PatternElement::Placeable { expression } = element else { continue };
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            match inline {
                InlineExpression::VariableReference { id } => drop(variables.insert(id.name)),
                InlineExpression::StringLiteral { .. }
                | InlineExpression::MessageReference { .. } => {}
                other => panic!("{other:?} may hide a variable from this test"),
            }
            variants.iter().for_each(|variant| collect_variables(&variant.value, variables));
        }
    }

    /// Each message's name, with the variables that it uses.
    fn messages(text: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut found = BTreeMap::new();
        for entry in parse(text).expect("valid Fluent").body {
            let Entry::Message(message) = entry else { continue };
            let mut variables = BTreeSet::new();
            message.value.iter().for_each(|pattern| collect_variables(pattern, &mut variables));
            let name = message.id.name;
            assert!(found.insert(name, variables).is_none(), "{name} is written twice");
        }
        found
    }

    fn differences(one: &str, other: &str) -> Vec<String> {
        let (one, other) = (messages(one), messages(other));
        let names: BTreeSet<_> = one.keys().chain(other.keys()).collect();
        let differing = names.into_iter().filter(|name| one.get(**name) != other.get(**name));
        differing.map(|name| name.to_string()).collect()
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        for (tag, text) in &SOURCES[1..] {
            assert_eq!(differences(SOURCES[0].1, text), [""; 0], "{tag} differs from English");
        }
    }

    #[test]
    fn a_missing_message_or_variable_is_noticed() {
        assert_eq!(differences("a = A\nb = { $n }\nc = C\n", "b = B\nc = 丙\n"), ["a", "b"]);
        let plural = |inner| format!("a = {{ $n ->\n *[other] {inner}\n}}\n");
        assert_eq!(differences(&plural("{ $m }"), &plural("M")), ["a"]);
    }

    #[test]
    fn locales_choose_a_language() {
        for (locale, words) in [
            ("zh-Hans-HK", Words::Simplified),
            ("zh_CN.UTF-8", Words::Simplified),
            ("zh", Words::Simplified),
            ("zh-Hant", Words::Traditional),
            ("zh_TW.Big5", Words::Traditional),
            ("fr-FR", Words::English),
            ("", Words::English),
        ] {
            assert_eq!(Words::for_locale(locale), words, "{locale}");
        }
    }
}
