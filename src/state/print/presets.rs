use super::pages::language_of;
use ninefold_engine::{Level, Size, Symbols, Symmetry, text::Format};
use ninefold_game::Day;
use ninefold_sheet::{Answers, PerPage};
use ninefold_store::{Form, Kind, PageForm};
use ninefold_text::{Language, PrintText, UniversalText, t};

/// The others wait under "More".
pub const FIRST_PRESETS: usize = 5;

pub struct Preset {
    /// It is stored.
    id: &'static str,
    pub name: PrintText<'static>,
    pub description: PrintText<'static>,
    count: usize,
    per_page: PerPage,
    title: Option<UniversalText>,
    rest: fn(&mut Form),
}

impl Preset {
    fn title(&self, language: Language) -> String {
        language.speak(|| self.title.map(t).unwrap_or_default())
    }

    /// The form for this job. What the user has typed is kept, and so is what depends on their
    /// printer and their readers.
    pub(super) fn fill(&self, form: &mut Form, today: Day) {
        let own_title = self.title(language_of(form));
        let title = if is_title_of_one(&form.pages.title) { own_title.clone() } else { form.pages.title.clone() };
        let (old, new) = (std::mem::take(form), PageForm::default());
        let (was_book, was_column) = (old.pages.is_book, old.pages.is_column);
        (form.count, form.seed, form.own_text) = (self.count.to_string(), old.seed, old.own_text);
        form.pages = PageForm {
            title,
            per_page: self.per_page,
            large_print: old.pages.large_print && !old.pages.is_large_by_preset,
            is_large_by_preset: false,
            has_solutions: true,
            answers: Answers::End,
            answers_per_page: new.answers_per_page,
            part: new.part,
            name_lines: new.name_lines,
            puzzle_numbers: new.puzzle_numbers,
            levels: new.levels,
            page_numbers: new.page_numbers,
            symbols: new.symbols,
            rules: new.rules,
            is_book: new.is_book,
            booklet: new.booklet,
            is_dated: new.is_dated,
            first_day: today.next_monday().to_string(),
            is_column: new.is_column,
            last_issue: None,
            preset: self.id.to_owned(),
            ..old.pages
        };
        (self.rest)(form);
        // A book's title, numbering and margins are for that book, and stay with its batch. So it is with a newsletter.
        if (was_book && !form.pages.is_book) || (was_column && !form.pages.is_column) {
            let pages = &mut form.pages;
            pages.title = own_title;
            (pages.first_page, pages.first_puzzle, pages.margin, pages.blank_grids) = Default::default();
        }
    }
}

/// Whether the title is none that the user chose.
pub(super) fn is_title_of_one(title: &str) -> bool {
    with_title(title).is_some()
}

fn with_title(title: &str) -> Option<&'static Preset> {
    PRESETS.iter().find(|preset| Language::all().any(|language| preset.title(language) == title))
}

/// What the batch's files are called: the user's title, or else the preset's name.
pub(super) fn name_for_files(form: &Form) -> String {
    if form.kind == Kind::Daily && is_title_of_one(&form.pages.title) {
        return t(PrintText::KindDaily);
    }
    let preset = PRESETS.iter().find(|preset| preset.id == form.pages.preset && is_title_of_one(&form.pages.title));
    preset.map_or_else(|| form.pages.title.clone(), |preset| t(preset.name))
}

/// Puts a preset's title into the language of the pages.
pub(super) fn translate_title(form: &mut Form) {
    if let Some(preset) = with_title(&form.pages.title) {
        form.pages.title = preset.title(language_of(form));
    }
}

pub const PRESETS: &[Preset] = &[
    Preset {
        id: "week",
        name: PrintText::PresetWeek,
        description: PrintText::PresetWeekAbout,
        count: 7,
        per_page: PerPage::Four,
        title: Some(UniversalText::WeekTitle),
        rest: |form| (form.kind, form.pages.is_dated) = (Kind::Ramp, true),
    },
    Preset {
        id: "class",
        name: PrintText::PresetClass,
        description: PrintText::PresetClassAbout,
        count: 30,
        per_page: PerPage::One,
        title: Some(UniversalText::PlainTitle),
        rest: |form| (form.level, form.pages.name_lines) = (Level::Easy, true),
    },
    Preset {
        id: "book",
        name: PrintText::PresetBook,
        description: PrintText::PresetBookAbout,
        count: 100,
        per_page: PerPage::Two,
        title: Some(UniversalText::PlainTitle),
        rest: |form| {
            (form.kind, form.symmetry, form.pages.is_book) = (Kind::Mix, Symmetry::HalfTurn, true);
            form.mix = ["25", "25", "25", "25", "0"].map(String::from);
        },
    },
    Preset {
        id: "newsletter",
        name: PrintText::PresetNewsletter,
        description: PrintText::PresetNewsletterAbout,
        count: 1,
        per_page: PerPage::Four,
        title: Some(UniversalText::PlainTitle),
        rest: |form| (form.symmetry, form.pages.is_column) = (Symmetry::HalfTurn, true),
    },
    Preset {
        id: "large",
        name: PrintText::LargePrint,
        description: PrintText::PresetLargeAbout,
        count: 12,
        per_page: PerPage::One,
        title: Some(UniversalText::LargeTitle),
        rest: |form| {
            (form.kind, form.ramp) = (Kind::Ramp, [Level::Easy, Level::Medium]);
            (form.pages.is_large_by_preset, form.pages.large_print) = (!form.pages.large_print, true);
        },
    },
    Preset {
        id: "young",
        name: PrintText::PresetYoung,
        description: PrintText::PresetYoungAbout,
        count: 60,
        per_page: PerPage::Two,
        title: Some(UniversalText::PlainTitle),
        rest: |form| {
            (form.level, form.kinds.sizes) = (Level::Easy, vec![Size::Four, Size::Six]);
            (form.pages.name_lines, form.pages.rules, form.pages.symbols) = (true, true, Symbols::Shapes);
        },
    },
    Preset {
        id: "trip",
        name: PrintText::PresetTrip,
        description: PrintText::PresetTripAbout,
        count: 24,
        per_page: PerPage::Six,
        title: None,
        rest: |form| (form.kind, form.mix) = (Kind::Mix, ["0", "12", "12", "0", "0"].map(String::from)),
    },
    Preset {
        id: "race",
        name: PrintText::PresetRace,
        description: PrintText::PresetRaceAbout,
        count: 8,
        per_page: PerPage::One,
        title: Some(UniversalText::RaceTitle),
        rest: |form| (form.matched, form.pages.name_lines) = (true, true),
    },
    Preset {
        id: "data",
        name: PrintText::PresetData,
        description: PrintText::PresetDataAbout,
        count: 10,
        per_page: PerPage::Four,
        title: None,
        rest: |form| (form.level, form.printable, form.format) = (Level::Expert, false, Format::Csv),
    },
];

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use super::*;
    use ninefold_engine::Puzzle;
    use ninefold_sheet::{Document, Fonts};

    /// Fills the form for a job, and gives its puzzles' levels and its number of pages.
    fn pick(form: &mut Form, name: &str) -> (Vec<Level>, usize) {
        PRESETS.iter().find(|preset| t(preset.name) == name).unwrap().fill(form, Day(0));
        let levels: Vec<_> = form.recipes().unwrap().iter().filter_map(|recipe| recipe.wanted_level()).collect();
        let puzzles: Vec<_> = levels.iter().map(|&level| (Puzzle::easy(1), level)).collect();
        let options = form.pages.options("https://example.org/", Language::ENGLISH).ok().unwrap();
        (levels, Document::new(&puzzles, &options, &Fonts::bundled().unwrap()).unwrap().page_count())
    }

    #[test]
    fn a_trip_is_medium_and_hard_and_six_a_page() {
        assert_eq!(pick(&mut Form::default(), "A trip"), ([[Level::Medium; 12], [Level::Hard; 12]].concat(), 6));
    }

    #[test]
    fn large_print_has_a_large_key_and_lasts_no_longer_than_its_job_unless_the_user_chose_it() {
        let mut form = Form::default();
        assert_eq!([pick(&mut form, "Large print").1, pick(&mut form, "A trip").1], [15, 6]);
        form.pages.large_print = true;
        assert_eq!(pick(&mut form, "A week").1, 9);
    }
}
