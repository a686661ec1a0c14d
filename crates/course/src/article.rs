use crate::{Lesson, kinds, lessons};
use ninefold_engine::{Rules, Size, Symbols};
use ninefold_text::{Text, t};

/// What has an address of its own under Learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Article {
    Lesson(Lesson),
    AllRules,
    Rules(Rules),
}

impl Article {
    pub fn all() -> impl Iterator<Item = Self> {
        lessons().map(Self::Lesson).chain([Self::AllRules]).chain(kinds().map(Self::Rules))
    }

    /// From the site's root: `learn/x-wing/`, or `learn/rules/thermo/`.
    pub fn route(self) -> String {
        match self {
            Self::Lesson(lesson) => format!("learn/{}/", lesson.slug()),
            Self::AllRules => "learn/rules/".to_owned(),
            Self::Rules(kind) => format!("learn/rules/{}/", kind.word()),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Lesson(lesson) => t(Text::TitleOfLesson { technique: &lesson }),
            Self::AllRules => t(Text::TitleOfAllRules),
            Self::Rules(kind) => t(Text::TitleOfRules { kind: &kind }),
        }
    }

    /// What a search engine, or the preview of a link, says under the title.
    pub fn description(self) -> String {
        match self {
            Self::Lesson(lesson) => {
                let [.., spotting] = lesson.texts().map(Option::unwrap_or_default);
                t(Text::DescriptionOfLesson { technique: &lesson, spotting: &spotting })
            }
            Self::AllRules => t(Text::DescriptionOfAllRules),
            Self::Rules(kind) => kind.sentences(Size::Nine, Symbols::Digits),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ninefold_engine::Rule;
    use std::collections::HashSet;

    #[test]
    fn each_has_a_plain_route_a_title_and_a_description_of_its_own() {
        for part in [Article::route, Article::title, Article::description] {
            let mut seen = HashSet::new();
            Article::all().for_each(|article| assert!(seen.insert(part(article)), "{article:?}"));
        }
        let is_plain = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || "/-".contains(letter);
        assert!(Article::all().all(|article| article.route().chars().all(is_plain)));
        assert!(Rule::ALL.iter().all(|&rule| Article::all().any(|article| article == Article::Rules(Rules::of(rule)))));
    }
}
