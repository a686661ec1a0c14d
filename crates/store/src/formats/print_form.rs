use crate::{Form, Kind, KindChoice, Subject, Value};
use ninefold_engine::{Level, Size, Symbols, Symmetry, text::Format};
use ninefold_game::versioned::{self, LoadError, Versioned};
use ninefold_sheet::{Answers, Options, Paper, Part, PerPage};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct V1 {
    #[serde(with = "KindV1")]
    kind: Kind,
    level: Level,
    ramp: [Level; 2],
    mix: [String; 5],
    count: String,
    clues: String,
    symmetry: Symmetry,
    seed: String,
    matched: bool,
    own_text: String,
    options: OptionsV1,
    qr_codes: bool,
    printable: bool,
    format: Format,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Kind", rename_all = "lowercase")]
enum KindV1 {
    Level,
    Clues,
    Ramp,
    Mix,
    Own,
}

#[derive(Serialize, Deserialize)]
struct OptionsV1 {
    paper: Paper,
    per_page: PerPage,
    answers: Answers,
    part: Part,
    title: String,
    large_print: bool,
    binding_margin: bool,
    name_lines: bool,
    puzzle_numbers: bool,
    levels: bool,
    page_numbers: bool,
    qr_address: Option<String>,
}

impl Versioned for V1 {
    const VERSION: u32 = 1;
}

#[derive(Serialize, Deserialize)]
struct V2 {
    form: V1,
    kinds: Vec<ninefold_engine::Kind>,
    sizes: Vec<Size>,
    symbols: Symbols,
    rules: bool,
}

impl Versioned for V2 {
    const VERSION: u32 = 2;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let KindChoice { kinds, sizes } = KindChoice::default();
        Ok(Self { form: versioned::decode(text)?, kinds, sizes, symbols: Symbols::Digits, rules: false })
    }
}

impl Value for Form {
    const KEY: &str = "print-form";
    const SUBJECT: Subject = Subject::Form;

    fn encode(&self) -> String {
        let form = self.clone();
        let (choice, symbols, rules) = (form.kinds, form.options.symbols, form.options.rules);
        let form = V1 {
            kind: form.kind,
            level: form.level,
            ramp: form.ramp,
            mix: form.mix,
            count: form.count,
            clues: form.clues,
            symmetry: form.symmetry,
            seed: form.seed,
            matched: form.matched,
            own_text: form.own_text,
            options: form.options.into(),
            qr_codes: form.qr_codes,
            printable: form.printable,
            format: form.format,
        };
        if choice == KindChoice::default() && symbols == Symbols::Digits && !rules {
            versioned::encode(&form)
        } else {
            versioned::encode(&V2 { form, kinds: choice.kinds, sizes: choice.sizes, symbols, rules })
        }
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        let V2 { form: stored, kinds, sizes, symbols, rules } = versioned::decode(text)?;
        let mut options = Options::from(stored.options);
        (options.symbols, options.rules) = (symbols, rules);
        Ok(Self {
            kinds: KindChoice { kinds, sizes },
            kind: stored.kind,
            level: stored.level,
            ramp: stored.ramp,
            mix: stored.mix,
            count: stored.count,
            clues: stored.clues,
            symmetry: stored.symmetry,
            seed: stored.seed,
            matched: stored.matched,
            own_text: stored.own_text,
            options,
            qr_codes: stored.qr_codes,
            printable: stored.printable,
            format: stored.format,
        })
    }
}

impl From<Options> for OptionsV1 {
    fn from(options: Options) -> Self {
        Self {
            paper: options.paper,
            per_page: options.per_page,
            answers: options.answers,
            part: options.part,
            title: options.title,
            large_print: options.large_print,
            binding_margin: options.binding_margin,
            name_lines: options.name_lines,
            puzzle_numbers: options.puzzle_numbers,
            levels: options.levels,
            page_numbers: options.page_numbers,
            qr_address: options.qr_address,
        }
    }
}

impl From<OptionsV1> for Options {
    fn from(stored: OptionsV1) -> Self {
        let mut options = Self::default();
        options.paper = stored.paper;
        options.per_page = stored.per_page;
        options.answers = stored.answers;
        options.part = stored.part;
        options.title = stored.title;
        options.large_print = stored.large_print;
        options.binding_margin = stored.binding_margin;
        options.name_lines = stored.name_lines;
        options.puzzle_numbers = stored.puzzle_numbers;
        options.levels = stored.levels;
        options.page_numbers = stored.page_numbers;
        options.qr_address = stored.qr_address;
        options
    }
}
