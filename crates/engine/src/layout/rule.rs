//! What can be asked of a rule, and of a set of them.

use super::{Clue, Layout, Numbers, Place, Size};
use crate::{Rule, Symbols};
use ninefold_text::{Text, t};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{fmt, str::FromStr};

impl Rule {
    /// Where its clues lie.
    pub fn place(self) -> Place {
        self.definition().place
    }

    /// What numbers its clues show.
    pub fn numbers(self) -> Numbers {
        self.definition().numbers
    }

    /// What its clues are called: `Cages`.
    pub fn label(self) -> String {
        t(self.definition().label.unwrap_or(self.definition().name))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&t(self.definition().name))
    }
}

impl fmt::Debug for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.definition().word)
    }
}

/// The rules that a puzzle has beyond the classic ones. They display as `Classic`, `Diagonal + Killer` or,
/// if there are many, `Mixed`.
///
/// ```
/// use ninefold_engine::{Rule, Rules};
///
/// let rules: Rules = "killer,diagonal".parse()?;
/// assert_eq!((rules.contains(Rule::CAGES), rules.word()), (true, "diagonal,killer".into()));
/// # Ok::<(), &str>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules(u64);

const CLASSIC_WORD: &str = "classic";
const MOST_NAMED: usize = 3;
/// Two rules that people know as one kind, with its word and its name.
const PAIRS: [(Rules, &str, Text); 2] =
    [(Rules::KROPKI, "kropki", Text::KindKropki), (Rules::ODD_EVEN, "odd-even", Text::KindOddEven)];

impl Rules {
    /// No further rule.
    pub const CLASSIC: Self = Self(0);

    /// This one rule.
    pub const fn of(rule: Rule) -> Self {
        Self(1 << rule.0)
    }

    /// Whether a rule is among them.
    pub const fn contains(self, rule: Rule) -> bool {
        self.0 >> rule.0 & 1 == 1
    }

    /// These and some others.
    #[must_use]
    pub const fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// These, less some others.
    #[must_use]
    pub const fn less(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    /// Whether all of some others are among them.
    pub const fn include(self, others: Self) -> bool {
        self.0 & others.0 == others.0
    }

    /// The kinds that they are a mix of. Each is one rule, or two that go together, as white and black dots do.
    pub fn kinds(self) -> Vec<Self> {
        let pair = |rule| PAIRS.iter().map(|pair| pair.0).find(|&pair| pair.contains(rule) && self.include(pair));
        let mut kinds: Vec<_> = self.iter().map(|rule| pair(rule).unwrap_or(Self::of(rule))).collect();
        kinds.dedup();
        kinds
    }

    /// The word and the name of one kind.
    fn called(self) -> (&'static str, Text<'static>) {
        let of_rule = self
            .iter()
            .next()
            .map(Rule::definition)
            .map_or((CLASSIC_WORD, Text::KindClassic), |own| (own.word, own.name));
        PAIRS.iter().find(|pair| pair.0 == self).map_or(of_rule, |&(_, word, name)| (word, name))
    }

    /// In the order of [`Rule::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::ALL.iter().copied().filter(move |&rule| self.contains(rule))
    }

    /// What parses as these rules: `classic`, or `diagonal,killer`.
    pub fn word(self) -> String {
        let words: Vec<_> = self.kinds().into_iter().map(|kind| kind.called().0).collect();
        if words.is_empty() { CLASSIC_WORD.to_owned() } else { words.join(",") }
    }

    /// Whether it matters which digit is which, so that shapes cannot stand for them.
    pub fn need_digits(self) -> bool {
        self.iter().any(|rule| rule.definition().needs_digits)
    }

    /// A 4×4 layout that shows what they look like.
    pub fn example(self) -> Layout {
        let size = Size::Four;
        let clues = self.iter().flat_map(|rule| {
            rule.definition().example.iter().map(move |&(numbers, places)| {
                Clue::new(rule, places.iter().filter_map(|&place| size.cell(place)), numbers.iter().copied())
            })
        });
        Layout::new(size).with_all(clues).unwrap_or_default()
    }

    /// What sets them apart from the classic rules, in a sentence each; or else the classic rules.
    pub fn sentences(self, size: Size, symbols: Symbols) -> String {
        let (mut own, side): (Vec<_>, _) =
            (self.iter().map(|rule| rule.sentence(size, symbols)).collect(), &size.side());
        if own.is_empty() {
            own.push(t(Text::RuleClassic { symbols: &symbols.keyword(), side }));
        }
        if symbols == Symbols::Letters {
            own.push(t(Text::RuleLetters { last: &size.highest_digit().character(), side }));
        }
        own.join(" ")
    }
}

impl FromIterator<Rule> for Rules {
    fn from_iter<I: IntoIterator<Item = Rule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | Self::of(rule).0))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.kinds() {
            kinds if kinds.is_empty() => t(Text::KindClassic),
            kinds if kinds.len() > MOST_NAMED => t(Text::KindMixed),
            kinds => kinds.iter().map(|kind| t(kind.called().1)).collect::<Vec<_>>().join(" + "),
        })
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.word())
    }
}

impl FromStr for Rules {
    type Err = &'static str;

    fn from_str(words: &str) -> Result<Self, Self::Err> {
        let kinds = Rule::ALL.iter().copied().map(Self::of).chain(PAIRS.map(|pair| pair.0)).chain([Self::CLASSIC]);
        let named = |word: &str| kinds.clone().find(|kind| kind.called().0.eq_ignore_ascii_case(word.trim()));
        words.split(',').try_fold(Self::CLASSIC, |all, word| Some(all.and(named(word)?))).ok_or("there is no such rule")
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.word())
    }
}

impl<'de> Deserialize<'de> for Rules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// Some rules in a size. It displays as `Killer 6×6`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Variant {
    /// Its rules.
    pub rules: Rules,
    /// Its size.
    pub size: Size,
}

impl Variant {
    /// Classic 9×9.
    pub const CLASSIC: Self = Self::new(Rules::CLASSIC, Size::Nine);

    /// The rules in that size, whether or not such puzzles are generated.
    pub const fn new(rules: Rules, size: Size) -> Self {
        Self { rules, size }
    }

    /// What is said beside a level. Classic 9×9 goes without saying.
    pub fn mention(self) -> Option<String> {
        (self != Self::CLASSIC).then(|| self.to_string())
    }

    /// All of its rules, the classic ones too, in a sentence or a few.
    pub fn sentences(self, symbols: Symbols) -> String {
        let symbols = symbols.in_variant(self);
        // A rule that replaces the boxes also replaces their sentence.
        let of_blocks: Rules = self.rules.iter().filter(|rule| rule.place() == Place::Blocks).collect();
        let others = self.rules.iter().filter(|&rule| !of_blocks.contains(rule));
        let mut sentences = vec![of_blocks.sentences(self.size, symbols)];
        sentences.extend(others.map(|rule| rule.sentence(self.size, symbols)));
        sentences.join(" ")
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&t(Text::KindAndSize { kind: &self.rules, size: &self.size }))
    }
}
