//! Words that show a rule beyond the classic ones, in a title, a key, a column's name or a link.
//!
//! | The text has | It counts |
//! |---|---|
//! | A word that can mean nothing else, such as "anti-knight" or "thermo" | Anywhere |
//! | An everyday word, such as "killer" or "arrow" | As a title by itself or next to "sudoku". In a sentence, only if the grid has several solutions without it |
//! | An unknown JSON key with a flag that is on, or a list of cells or numbers | Unless its name shows it to be about the puzzle, as `solution` or `tags` does |
//! | A rule that is turned off, as in `antiknight = no` | Not at all |
//!
//! A title holds for the puzzles under it. Past the next title, it holds only for those that are unsound without its
//! rule.

use super::Problem;
use crate::{Place, Rule, Setup, Solutions};

/// A name of a rule has at most so many words, such as `anti knight sudoku`.
const LONGEST_NAME: usize = 3;
const LONGEST_WORD: usize = 24;
/// A line with more words is a sentence, and no title.
const LONGEST_TITLE: usize = 8;
/// Enough to tell whether an ordinary puzzle is sound.
const GUESSES: u64 = 2_000;

/// Where a word names its rule.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Usage {
    Anywhere,
    /// It is an everyday word too, so it must stand by itself, or next to "sudoku".
    Alone,
    NextToSudoku,
    AsKey,
}

/// The names of rules that Ninefold does not have, in the form of a rule's aliases. A rule's own aliases come first.
#[rustfmt::skip]
const OTHER_RULES: &[(Usage, &[&str])] = &[
    (Usage::Anywhere, &["antiqueen", "antidiagonal", "sukaku", "futoshiki"]),
    (Usage::Alone, &["samurai", "argyle", "girandola", "toroidal"]),
    (Usage::NextToSudoku, &["greaterthan", "inequality", "comparison", "miracle", "asterisk", "centerdot", "centredot"]),
    (Usage::AsKey, &["negative"]),
];

/// Words that leave a rule's name standing by itself.
const FILLERS: &[&str] = &[
    "sudoku", "puzzle", "puzzles", "grid", "daily", "rule", "rules", "variant", "with", "and", "both", "no", "nr",
    "easy", "medium", "hard", "expert",
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Sign {
    /// As the text has them.
    pub words: String,
    /// `None` for one that Ninefold does not have.
    pub rule: Option<Rule>,
    /// If not, it counts only for a grid that needs a further rule.
    pub is_sure: bool,
}

/// Whether a key's or a column's value turns its rule off.
pub(super) fn is_off(value: &str) -> bool {
    let value = value.trim_start_matches([' ', '"', '\'']);
    let word = value.split(|character: char| !character.is_alphanumeric()).next().unwrap_or_default();
    ["false", "no", "none", "null", "off", "0"].iter().any(|off| word.eq_ignore_ascii_case(off))
        || value.starts_with("[]")
}

pub(super) fn find(text: &str) -> Vec<Sign> {
    let mut signs = Vec::new();
    if !text.bytes().any(|byte| byte.is_ascii_alphabetic()) {
        return signs;
    }
    let is_title = text.split_whitespace().nth(LONGEST_TITLE).is_none();
    let ends_phrase = |character: char| !character.is_alphanumeric() && !" \u{a0}-‐‑–_'’".contains(character);
    for phrase in text.split(ends_phrase).filter(|phrase| phrase.contains(char::is_alphabetic)) {
        let after = text[start_of(phrase, text) + phrase.len()..].trim_start_matches(['"', ' ']);
        let value = after.strip_prefix([':', '=']);
        if !value.is_some_and(is_off) {
            let is_quoted = text[..start_of(phrase, text)].ends_with('"');
            for sign in find_in_phrase(phrase, is_title || is_quoted || value.is_some(), value.is_some()) {
                signs.extend((!signs.contains(&sign)).then_some(sign));
            }
        }
    }
    // Clues can have a diagonal symmetry.
    if !signs.is_empty() && is_about_symmetry(text) {
        signs.retain(|sign| sign.rule != Some(Rule::DIAGONALS) || sign.words.to_lowercase().contains("sudoku"));
    }
    signs
}

pub(super) fn is_about_symmetry(text: &str) -> bool {
    let text = text.to_lowercase();
    ["symmetr", "simetr", "simétr", "symétr"].iter().any(|stem| text.contains(stem))
}

fn start_of(part: &str, whole: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}

fn is_among(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

fn find_in_phrase(phrase: &str, is_title: bool, is_key: bool) -> Vec<Sign> {
    let words: Vec<_> =
        phrase.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let (mut names, mut has_other_words, mut next) = (Vec::new(), false, 0);
    while next < words.len() {
        let longest_first = (next + 1..=words.len().min(next + LONGEST_NAME)).rev();
        let Some((end, name)) = longest_first.filter_map(|end| Some((end, named(&words[next..end])?))).next() else {
            has_other_words |= words[next].chars().all(char::is_alphabetic) && !is_among(words[next], FILLERS);
            next += 1;
            continue;
        };
        let is_denied = next > 0 && is_among(words[next - 1], &["no", "not", "without"]);
        let is_technique = words.get(end).is_some_and(|word| is_among(word, &["wing", "wings", "chain", "cycle"]));
        if !is_denied && !is_technique {
            let last = words[end - 1];
            names.push((&phrase[start_of(words[next], phrase)..start_of(last, phrase) + last.len()], name));
        }
        next = end;
    }
    let sign = |(words, (rule, usage)): (&str, (Option<Rule>, Usage))| {
        let is_sure = usage == Usage::Anywhere || (is_title && !has_other_words);
        (usage != Usage::AsKey || (is_key && is_sure)).then(|| Sign { words: words.to_owned(), rule, is_sure })
    };
    names.into_iter().filter_map(sign).collect()
}

/// The rule that these words name together. With "sudoku" among them, they do so anywhere.
fn named(words: &[&str]) -> Option<(Option<Rule>, Usage)> {
    if words.iter().any(|word| word.len() > LONGEST_WORD || !word.starts_with(char::is_alphabetic)) {
        return None;
    }
    let joined = words.concat().to_lowercase();
    let bare = joined.strip_prefix("sudoku").or(joined.strip_suffix("sudoku")).or(joined.strip_suffix("sudokus"));
    let name = bare.unwrap_or(&joined);
    match by_alias(name)? {
        (rule, _) if bare.is_some() => Some((rule, Usage::Anywhere)),
        (_, Usage::NextToSudoku) => None,
        found => Some(found),
    }
}

fn by_alias(name: &str) -> Option<(Option<Rule>, Usage)> {
    let is_it = |&known: &&str| known == name || name.strip_suffix('s') == Some(known);
    let own = Rule::ALL.iter().map(|&rule| (Some(rule), rule.definition().aliases));
    own.chain([(None, OTHER_RULES)]).find_map(|(rule, aliases)| {
        aliases.iter().find(|(_, names)| names.iter().any(is_it)).map(|&(usage, _)| (rule, usage))
    })
}

/// Why a puzzle under these signs is not what the text means, unless naming their rules is enough.
pub(super) fn problem<'a>(mut signs: impl Iterator<Item = &'a Sign> + Clone) -> Option<Problem> {
    let others: Vec<_> = signs.clone().filter(|sign| sign.rule.is_none()).map(|sign| sign.words.clone()).collect();
    if !others.is_empty() {
        return Some(Problem::OtherRules(others));
    }
    let needs_clues = |rule: &Rule| rule.place() != Place::Grid;
    signs.find_map(|sign| Some(Problem::CluesMissing(sign.words.clone(), sign.rule.filter(needs_clues)?)))
}

fn has_several(setup: &Setup) -> bool {
    matches!(setup.solve_within(GUESSES), Some(Solutions::Several(..)))
}

fn has_one(setup: &Setup) -> bool {
    matches!(setup.solve_within(GUESSES), Some(Solutions::One(_)))
}

fn with_rules_of_grid(signs: &[Sign], mut setup: Setup) -> Setup {
    for sign in signs {
        if let Some(rule) = sign.rule.filter(|&rule| rule.place() == Place::Grid && !setup.layout().has(rule)) {
            let with_rule = Setup::new(setup.layout().clone().switched(rule, true), *setup.givens());
            if sign.is_sure || has_several(&setup) && has_one(&with_rule) {
                setup = with_rule;
            }
        }
    }
    setup
}

/// The puzzle with a rule of the whole grid that a setter's prose names, if that is just what it lacks.
pub(super) fn apply_where_needed(prose: &str, setup: Setup) -> Setup {
    let mut signs: Vec<_> = find(prose).into_iter().map(|sign| Sign { is_sure: false, ..sign }).collect();
    signs.sort_by_key(|sign| sign.rule);
    signs.dedup_by_key(|sign| sign.rule);
    with_rules_of_grid(&signs, setup)
}

/// The puzzle with the rules of the whole grid that are named. Any other rule that it lacks is a problem.
pub(super) fn apply(signs: &[Sign], setup: Setup) -> Result<Setup, Problem> {
    let setup = with_rules_of_grid(signs, setup);
    let is_unmet = |sign: &&Sign| match sign.rule {
        Some(rule) if rule.place() == Place::Grid || setup.layout().has(rule) => false,
        // Without its blocks, a puzzle may as well have no solution as several.
        Some(rule) if rule.place() == Place::Blocks => sign.is_sure || !has_one(&setup),
        _ => sign.is_sure || has_several(&setup),
    };
    problem(signs.iter().filter(is_unmet)).map_or(Ok(setup), Err)
}
