use crate::{Batch, Entry, Form, Origin, Subject, Value};
use ninefold_engine::{Grade, Level, Puzzle, Rating, Recipe, Symmetry, Technique};
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct V1 {
    entries: Vec<EntryV1>,
}

#[derive(Deserialize)]
struct EntryV1 {
    graded: GradedV1,
    recipe: RecipeV1,
}

#[derive(Deserialize)]
struct GradedV1 {
    puzzle: Puzzle,
    grade: GradeV1,
}

#[derive(Deserialize)]
struct GradeV1 {
    level: Level,
    rating: u8,
    effort: u32,
    /// In camel case: `HiddenSingle`.
    hardest: Option<String>,
}

#[derive(Deserialize)]
struct RecipeV1 {
    level: Option<Level>,
    clues: Option<usize>,
    symmetry: Symmetry,
    model: Option<GradeV1>,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

#[derive(Deserialize)]
struct V2 {
    entries: Vec<EntryV2>,
}

#[derive(Deserialize)]
struct EntryV2 {
    puzzle: Puzzle,
    grade: GradeV2,
    wanted: WantedV2,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct GradeV2 {
    level: Level,
    tenths: u8,
    effort: u32,
    /// A technique's slug.
    hardest: Option<String>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct WantedV2 {
    level: Option<Level>,
    clues: Option<usize>,
    symmetry: Symmetry,
    as_hard_as: Option<GradeV2>,
}

impl Versioned for V2 {
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let entry = |EntryV1 { graded, recipe }| EntryV2 {
            puzzle: graded.puzzle,
            grade: graded.grade.into(),
            wanted: WantedV2 {
                level: recipe.level,
                clues: recipe.clues,
                symmetry: recipe.symmetry,
                as_hard_as: recipe.model.map(Into::into),
            },
        };
        versioned::decode(text).map(|V1 { entries }| Self { entries: entries.into_iter().map(entry).collect() })
    }
}

/// Version 2, with puzzles of any kind. Each was asked for in its own kind and size.
#[derive(Deserialize)]
#[serde(transparent)]
struct V3(V2);

impl Versioned for V3 {
    const VERSION: u32 = 3;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(Self)
    }
}

/// Half the size, since ten more batches are kept beside it.
#[derive(Serialize, Deserialize)]
struct V4 {
    /// A puzzle, the four parts of its grade, and its place in `wanted`.
    entries: Vec<(Puzzle, Level, u8, u32, Option<String>, usize)>,
    wanted: Vec<WantedV2>,
    #[serde(with = "OriginV4")]
    origin: Origin,
    /// With a version of its own.
    form: Option<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Origin")]
pub(super) struct OriginV4 {
    seed: Option<u64>,
    made_ms: Option<u64>,
    is_printed: bool,
    is_edited: bool,
}

impl Versioned for V4 {
    const VERSION: u32 = 4;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|V3(batch)| Self::from(batch))
    }
}

#[derive(Serialize, Deserialize)]
struct V5 {
    batch: V4,
    replaced: Vec<(usize, u64)>,
}

impl Versioned for V5 {
    const VERSION: u32 = 5;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|batch| Self { batch, replaced: Vec::new() })
    }
}

impl From<V2> for V4 {
    fn from(old: V2) -> Self {
        let mut new = Self { entries: Vec::new(), wanted: Vec::new(), origin: Origin::default(), form: None };
        for EntryV2 { puzzle, grade, wanted } in old.entries {
            let place = new.wanted.iter().position(|known| *known == wanted).unwrap_or(new.wanted.len());
            if place == new.wanted.len() {
                new.wanted.push(wanted);
            }
            new.entries.push((puzzle, grade.level, grade.tenths, grade.effort, grade.hardest, place));
        }
        new
    }
}

impl From<GradeV1> for GradeV2 {
    fn from(old: GradeV1) -> Self {
        Self { level: old.level, tenths: old.rating, effort: old.effort, hardest: old.hardest.as_deref().map(slug_of) }
    }
}

fn slug_of(camel_case: &str) -> String {
    let mut slug = String::new();
    for letter in camel_case.replace("AlternatingChain", "AlternatingInferenceChain").chars() {
        if letter.is_ascii_uppercase() && !slug.is_empty() {
            slug.push('-');
        }
        slug.push(letter.to_ascii_lowercase());
    }
    slug
}

impl Value for Batch {
    const KEY: &str = "batch";
    const SUBJECT: Subject = Subject::Batch;

    fn encode(&self) -> String {
        let batch = V2 { entries: self.entries.iter().map(EntryV2::of).collect() };
        let batch = V4 { origin: self.origin, form: self.form.as_ref().map(Form::encode), ..batch.into() };
        versioned::encode(&V5 { batch, replaced: self.replaced.clone() })
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let V5 { batch: V4 { entries, wanted, origin, form }, replaced } = versioned::decode(text)?;
        let open = |(puzzle, level, tenths, effort, hardest, place): (_, _, _, _, _, usize)| {
            EntryV2 { puzzle, grade: GradeV2 { level, tenths, effort, hardest }, wanted: wanted.get(place)?.clone() }
                .open()
        };
        let entries = entries.into_iter().map(open).collect::<Option<_>>().ok_or(LoadError::Damaged)?;
        Ok(Self { entries, origin, replaced, form: form.as_deref().map(Form::decode).transpose()? })
    }
}

impl EntryV2 {
    fn of(entry: &Entry) -> Self {
        let Entry { puzzle, grade, recipe } = entry.clone();
        let wanted = WantedV2 {
            level: recipe.wanted_level(),
            clues: recipe.wanted_clues(),
            symmetry: recipe.symmetry(),
            as_hard_as: recipe.model().map(GradeV2::of),
        };
        Self { puzzle, grade: GradeV2::of(grade), wanted }
    }

    fn open(&self) -> Option<Entry> {
        let mut recipe = match (self.wanted.level, self.wanted.clues) {
            (Some(level), Some(clues)) => Recipe::level(level).with_clues(clues),
            (Some(level), None) => Recipe::level(level),
            (None, clues) => Recipe::clues(clues?),
        };
        if let Some(model) = &self.wanted.as_hard_as {
            recipe = recipe.with_model(model.open()?);
        }
        let recipe =
            recipe.with_symmetry(self.wanted.symmetry).with_variant(self.puzzle.layout().variant().nearest_generated());
        Some(Entry { puzzle: self.puzzle.clone(), grade: self.grade.open()?, recipe })
    }
}

impl GradeV2 {
    fn of(grade: Grade) -> Self {
        let hardest = grade.hardest.map(Technique::slug);
        Self { level: grade.level, tenths: grade.rating.tenths(), effort: grade.effort, hardest }
    }

    fn open(&self) -> Option<Grade> {
        let hardest = match &self.hardest {
            Some(slug) => Some(*Technique::ALL.iter().find(|technique| technique.slug() == *slug)?),
            None => None,
        };
        Some(Grade::from_parts(self.level, Rating::from_tenths(self.tenths), self.effort, hardest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_of_version_1_becomes_its_technique() {
        // Version 1 knew neither the other kinds nor the two last nets.
        for technique in Technique::ALL
            .iter()
            .take_while(|&&technique| technique != Technique::CommonPeer)
            .filter(|technique| !technique.is_beyond_generating())
        {
            assert_eq!(slug_of(&format!("{technique:?}")), technique.slug());
        }
    }
}
