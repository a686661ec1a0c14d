use super::batch::OriginV4;
use crate::{Batch, EarlierBatch, Form, History, Origin, Subject, Value};
use ninefold_engine::Level;
use ninefold_game::versioned::{self, LoadError, Versioned};
use serde::{Deserialize, Serialize};

#[derive(Deserialize)]
struct V1(Vec<EarlierBatchV1>);

/// Its other fields repeat what the batch holds.
#[derive(Deserialize)]
struct EarlierBatchV1 {
    batch: String,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

/// The printings of a batch share its puzzles. Those, and each form, are texts with versions of their own.
#[derive(Serialize, Deserialize)]
struct V2 {
    puzzles: Vec<String>,
    batches: Vec<EarlierBatchV2>,
}

#[derive(Serialize, Deserialize)]
struct EarlierBatchV2 {
    count: usize,
    levels: [Level; 2],
    #[serde(with = "OriginV4")]
    origin: Origin,
    printed_ms: Option<u64>,
    form: Option<String>,
    /// A place in the list of them.
    puzzles: usize,
}

impl Versioned for V2 {
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let V1(old) = versioned::decode(text)?;
        let batches: Vec<_> = old.iter().map(|earlier| Batch::decode(&earlier.batch)).collect::<Result<_, _>>()?;
        Ok(Self::of(&History { batches: batches.iter().filter_map(EarlierBatch::of).collect() }))
    }
}

impl V2 {
    fn of(history: &History) -> Self {
        let mut texts: Vec<String> = Vec::new();
        let stored = |&EarlierBatch { count, levels, origin, printed_ms, ref form, ref puzzles }| {
            let place = texts.iter().position(|known| known == puzzles).unwrap_or(texts.len());
            texts.extend((place == texts.len()).then(|| puzzles.clone()));
            EarlierBatchV2 { count, levels, origin, printed_ms, form: form.as_ref().map(Form::encode), puzzles: place }
        };
        Self { batches: history.batches.iter().map(stored).collect(), puzzles: texts }
    }
}

impl Value for History {
    const KEY: &str = "earlier-batches";
    const SUBJECT: Subject = Subject::Batch;

    fn encode(&self) -> String {
        versioned::encode(&V2::of(self))
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let V2 { puzzles: texts, batches } = versioned::decode(text)?;
        let open = |EarlierBatchV2 { count, levels, origin, printed_ms, form, puzzles }| {
            let (form, puzzles) = (form.as_deref().map(Form::decode).transpose()?, texts.get(puzzles));
            Ok(EarlierBatch {
                count,
                levels,
                origin,
                printed_ms,
                form,
                puzzles: puzzles.ok_or(LoadError::Damaged)?.clone(),
            })
        };
        Ok(Self { batches: batches.into_iter().map(open).collect::<Result<_, _>>()? })
    }
}
