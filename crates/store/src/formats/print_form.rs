use crate::print_form::number;
use crate::{Form, Kind, KindChoice, PageForm, Subject, Value};
use ninefold_engine::{Level, Puzzle, Rules, Size, Symbols, Symmetry, Variant, text::Format};
use ninefold_game::versioned::{self, LoadError, Versioned};
use ninefold_sheet::{Answers, AnswersPerPage, Book, Design, Face, Palette, Paper, Part, PerPage, Stock};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
struct V1 {
    kind: KindV1,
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
#[serde(rename_all = "lowercase")]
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
    kinds: Vec<Rules>,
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

#[derive(Serialize, Deserialize)]
struct V3 {
    form: V2,
    more: MoreV3,
}

#[derive(Serialize, Deserialize)]
struct MoreV3 {
    /// Takes the place of the kind.
    is_blank: bool,
    blank_size: Size,
    mix_of_kinds: Vec<(Rules, Size, [String; 5])>,
    /// Takes the place of the paper, which may be one that version 1 lacks.
    paper: Option<Paper>,
    book_paper: Option<Paper>,
    custom_size: String,
    margin: String,
    large_per_page: PerPage,
    is_large_by_preset: bool,
    /// Where the solutions go whenever they are included.
    answers: Answers,
    answers_per_page: AnswersPerPage,
    first_page: String,
    first_puzzle: String,
    blank_grids: String,
    is_book: bool,
    subtitle: String,
    author: String,
    copyright: String,
    booklet: bool,
}

impl Versioned for V3 {
    const VERSION: u32 = 3;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|form: V2| Self { more: MoreV3::implied_by(&form), form })
    }
}

#[derive(Serialize, Deserialize)]
struct V4 {
    form: V3,
    /// A tag.
    language: Option<String>,
}

impl Versioned for V4 {
    const VERSION: u32 = 4;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|form| Self { form, language: None })
    }
}

#[derive(Serialize, Deserialize)]
struct V5 {
    form: V4,
    level_clues: String,
    has_code: bool,
}

impl Versioned for V5 {
    const VERSION: u32 = 5;

    /// Until now one field held the clue count, with a level or without.
    fn upgrade(text: &str) -> Result<Self, LoadError> {
        let form: V4 = versioned::decode(text)?;
        let V1 { kind, clues, .. } = &form.form.form.form;
        let level_clues = if matches!(kind, KindV1::Level) { clues.clone() } else { String::new() };
        Ok(Self { form, level_clues, has_code: true })
    }
}

#[derive(Serialize, Deserialize)]
struct V6 {
    form: V5,
    more: MoreV6,
}

#[derive(Default, Serialize, Deserialize)]
struct MoreV6 {
    has_letters: bool,
    has_large_grids: bool,
    /// Takes the place of the kind.
    is_daily: bool,
    daily_from: String,
    daily_kind: usize,
    is_dated: bool,
    first_day: String,
    introduction: String,
    face: Face,
    design: Design,
    palette: Palette,
    stock: Stock,
    back_text: String,
    is_column: bool,
    column_width: String,
    last_issue: Option<Puzzle>,
    preset: String,
}

impl MoreV6 {
    fn of(form: &Form) -> Self {
        let pages = form.pages.clone();
        Self {
            has_letters: pages.has_letters,
            has_large_grids: pages.has_large_grids,
            is_daily: form.kind == Kind::Daily,
            daily_from: form.daily_from.clone(),
            daily_kind: form.daily_kind,
            is_dated: pages.is_dated,
            first_day: pages.first_day,
            introduction: pages.book.introduction,
            face: pages.face,
            design: pages.book.cover.design,
            palette: pages.book.cover.palette,
            stock: pages.book.cover.stock,
            back_text: pages.book.cover.back_text,
            is_column: pages.is_column,
            column_width: pages.column_width,
            last_issue: pages.last_issue,
            preset: pages.preset,
        }
    }
}

impl Versioned for V6 {
    const VERSION: u32 = 6;

    fn upgrade(text: &str) -> Result<Self, LoadError> {
        versioned::decode(text).map(|form| Self { form, more: MoreV6::default() })
    }
}

impl MoreV3 {
    fn of(form: &Form) -> Self {
        let pages = form.pages.clone();
        let row = |(variant, counts): &(Variant, [String; 5])| (variant.rules, variant.size, counts.clone());
        Self {
            is_blank: form.kind == Kind::Blank,
            blank_size: form.blank_size,
            mix_of_kinds: form.mix_of_kinds.iter().map(row).collect(),
            paper: pages.paper,
            book_paper: pages.book_paper,
            custom_size: pages.custom_size,
            margin: pages.margin,
            large_per_page: pages.large_per_page,
            is_large_by_preset: pages.is_large_by_preset,
            answers: pages.answers,
            answers_per_page: pages.answers_per_page,
            first_page: pages.first_page,
            first_puzzle: pages.first_puzzle,
            blank_grids: pages.blank_grids,
            is_book: pages.is_book,
            subtitle: pages.book.subtitle,
            author: pages.book.author,
            copyright: pages.book.copyright,
            booklet: pages.booklet,
        }
    }

    /// What a form of an earlier version means by these fields.
    fn implied_by(V2 { form, kinds, sizes, .. }: &V2) -> Self {
        let (old, new) = (&form.options, Self::of(&Form::default()));
        let variants = KindChoice { kinds: kinds.clone(), sizes: sizes.clone() }.variants();
        let is_shared = matches!(form.kind, KindV1::Mix) && variants.len() > 1;
        let row = |own: &Variant| (own.rules, own.size, share_of(*own, &variants, &form.mix));
        Self {
            mix_of_kinds: if is_shared { variants.iter().map(row).collect() } else { Vec::new() },
            paper: Some(old.paper),
            large_per_page: if old.large_print { old.per_page } else { new.large_per_page },
            answers: if old.answers == Answers::None { new.answers } else { old.answers },
            ..new
        }
    }
}

/// Version 2 dealt each level's count out to the kinds that have the level.
fn share_of(own: Variant, variants: &[Variant], mix: &[String; 5]) -> [String; 5] {
    std::array::from_fn(|level| {
        let sharers: Vec<_> = variants.iter().filter(|variant| variant.levels().nth(level).is_some()).collect();
        let (total, turn) = (number(&mix[level]).unwrap_or(0), sharers.iter().position(|&&variant| variant == own));
        turn.map_or(0, |turn| total.saturating_sub(turn as u64).div_ceil(sharers.len() as u64)).to_string()
    })
}

impl Value for Form {
    const KEY: &str = "print-form";
    const SUBJECT: Subject = Subject::Form;

    fn encode(&self) -> String {
        let form = V3 { form: self.clone().into(), more: MoreV3::of(self) };
        let form = V4 { form, language: self.pages.language.map(|language| language.tag().into()) };
        let form = V5 { form, level_clues: self.level_clues.clone(), has_code: self.pages.has_code };
        versioned::encode(&V6 { form, more: MoreV6::of(self) })
    }

    fn decode(text: &str) -> Result<Self, LoadError> {
        versioned::decode::<V6>(text).map(Self::from)
    }
}

impl From<Form> for V2 {
    fn from(form: Form) -> Self {
        const PAPERS: [Paper; 5] = [Paper::A4, Paper::Letter, Paper::Legal, Paper::A5, Paper::Trade];
        let (pages, KindChoice { kinds, sizes }) = (form.pages, form.kinds);
        let options = OptionsV1 {
            paper: pages.paper.filter(|paper| PAPERS.contains(paper)).unwrap_or_default(),
            per_page: pages.per_page,
            answers: if pages.has_solutions { pages.answers } else { Answers::None },
            part: pages.part,
            title: pages.title,
            large_print: pages.large_print,
            binding_margin: pages.binding_margin,
            name_lines: pages.name_lines,
            puzzle_numbers: pages.puzzle_numbers,
            levels: pages.levels,
            page_numbers: pages.page_numbers,
            qr_address: None,
        };
        let form = V1 {
            kind: match form.kind {
                Kind::Level | Kind::Blank | Kind::Daily => KindV1::Level,
                Kind::Clues => KindV1::Clues,
                Kind::Ramp => KindV1::Ramp,
                Kind::Mix => KindV1::Mix,
                Kind::Own => KindV1::Own,
            },
            level: form.level,
            ramp: form.ramp,
            mix: form.mix,
            count: form.count,
            clues: form.clues,
            symmetry: form.symmetry,
            seed: form.seed,
            matched: form.matched,
            own_text: form.own_text,
            options,
            qr_codes: pages.qr_codes,
            printable: form.printable,
            format: form.format,
        };
        Self { form, kinds, sizes, symbols: pages.symbols, rules: pages.rules }
    }
}

impl From<V6> for Form {
    fn from(V6 { form, more: latest }: V6) -> Self {
        let V5 { form: V4 { form, language }, level_clues, has_code } = form;
        let V3 { form: V2 { form, kinds, sizes, symbols, rules }, more } = form;
        let (options, mut book) = (form.options, Book::default());
        (book.subtitle, book.author, book.copyright) = (more.subtitle, more.author, more.copyright);
        (book.introduction, book.cover.back_text) = (latest.introduction, latest.back_text);
        (book.cover.design, book.cover.palette, book.cover.stock) = (latest.design, latest.palette, latest.stock);
        let pages = PageForm {
            title: options.title,
            paper: more.paper,
            book_paper: more.book_paper,
            custom_size: more.custom_size,
            margin: more.margin,
            per_page: options.per_page,
            large_per_page: more.large_per_page,
            large_print: options.large_print,
            is_large_by_preset: more.is_large_by_preset,
            has_solutions: options.answers != Answers::None,
            answers: more.answers,
            answers_per_page: more.answers_per_page,
            part: options.part,
            first_page: more.first_page,
            first_puzzle: more.first_puzzle,
            blank_grids: more.blank_grids,
            binding_margin: options.binding_margin,
            name_lines: options.name_lines,
            puzzle_numbers: options.puzzle_numbers,
            levels: options.levels,
            page_numbers: options.page_numbers,
            qr_codes: form.qr_codes,
            has_code,
            symbols,
            has_letters: latest.has_letters,
            has_large_grids: latest.has_large_grids,
            rules,
            is_book: more.is_book,
            book,
            face: latest.face,
            booklet: more.booklet,
            is_dated: latest.is_dated,
            first_day: latest.first_day,
            is_column: latest.is_column,
            column_width: latest.column_width,
            last_issue: latest.last_issue,
            preset: latest.preset,
            // A later release may have more languages.
            language: language.and_then(|tag| tag.parse().ok()),
        };
        let row = |(kind, size, counts)| (Variant::new(kind, size), counts);
        Self {
            kind: match form.kind {
                _ if more.is_blank => Kind::Blank,
                _ if latest.is_daily => Kind::Daily,
                KindV1::Level => Kind::Level,
                KindV1::Clues => Kind::Clues,
                KindV1::Ramp => Kind::Ramp,
                KindV1::Mix => Kind::Mix,
                KindV1::Own => Kind::Own,
            },
            kinds: KindChoice { kinds, sizes },
            level: form.level,
            ramp: form.ramp,
            mix: form.mix,
            level_clues,
            mix_of_kinds: more.mix_of_kinds.into_iter().map(row).collect(),
            count: form.count,
            clues: form.clues,
            symmetry: form.symmetry,
            seed: form.seed,
            matched: form.matched,
            own_text: form.own_text,
            daily_from: latest.daily_from,
            daily_kind: latest.daily_kind,
            blank_size: more.blank_size,
            pages,
            printable: form.printable,
            format: form.format,
        }
    }
}
