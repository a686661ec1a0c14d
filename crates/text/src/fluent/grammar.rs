//! What a language does to any message: its plurals, its numbers and its contractions.

use crate::{NumberMarks, catalogue::capitalised};
use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const CATEGORIES: [(&str, PluralCategory); 6] = [
    ("other", PluralCategory::OTHER),
    ("zero", PluralCategory::ZERO),
    ("one", PluralCategory::ONE),
    ("two", PluralCategory::TWO),
    ("few", PluralCategory::FEW),
    ("many", PluralCategory::MANY),
];

pub struct Grammar {
    /// As a catalogue has them.
    pub plurals: Vec<u8>,
    pub marks: NumberMarks,
    /// Two words, and what they become.
    contractions: Vec<[&'static str; 3]>,
}

/// The number of the plural category with this name.
pub fn category(name: &str) -> Option<u8> {
    CATEGORIES.iter().position(|(known, _)| *known == name).map(|place| place as u8)
}

impl Grammar {
    pub fn of(tag: &str) -> Result<Self, String> {
        let whole: LanguageIdentifier = tag.parse().map_err(|_| "the file's name is no language tag")?;
        let rules = |language| PluralRules::create(language, PluralRuleType::CARDINAL);
        let bare = LanguageIdentifier::from_parts(whole.language, None, None, &[]);
        let rules =
            rules(whole).or_else(|_| rules(bare)).map_err(|_| "Unicode has no plural rules for this language")?;
        let category_of = |number: usize| {
            let own = rules.select(number).ok();
            CATEGORIES.iter().position(|(_, known)| Some(known) == own.as_ref()).unwrap_or(0) as u8
        };
        Ok(Self {
            plurals: (0..200).map(category_of).collect(),
            marks: NumberMarks::default(),
            contractions: Vec::new(),
        })
    }

    /// Takes one of the file's terms.
    pub fn learn(&mut self, term: &str, value: &'static str) -> Result<(), String> {
        let mark = || value.parse().map_err(|_| format!("-{term} must be one character"));
        match term {
            "decimal" => self.marks.decimal = mark()?,
            "thousands" => self.marks.thousands = mark()?,
            "contractions" => {
                for line in value.lines() {
                    let [first, second, "=", ..] = line.split_whitespace().collect::<Vec<_>>()[..] else {
                        return Err(format!("write a contraction as `em a = na`, not as `{line}`"));
                    };
                    let both = line.split_once('=').map_or("", |(_, both)| both.trim());
                    self.contractions.push([first, second, both]);
                    self.contractions.push([capitalised(first).leak(), second, capitalised(both).leak()]);
                }
            }
            _ => return Err("the only terms are -decimal, -thousands and -contractions".into()),
        }
        Ok(())
    }

    /// The words that this one contracts with, and what each pair becomes.
    pub fn contractions_of(&self, word: &str) -> Vec<(&'static str, &'static str)> {
        self.contractions.iter().filter(|[first, ..]| *first == word).map(|&[_, second, both]| (second, both)).collect()
    }
}
