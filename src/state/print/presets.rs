use super::{Form, Kind};
use ninefold_engine::{Level, text::Format};
use ninefold_sheet::{Answers, PerPage};

pub struct Preset {
    pub name: &'static str,
    pub description: &'static str,
    count: &'static str,
    per_page: PerPage,
    title: &'static str,
    rest: fn(&mut Form),
}

impl Preset {
    /// The whole form for this job. The user's paper, and what they have typed, are kept.
    pub(super) fn fill(&self, form: &mut Form) {
        let old = std::mem::take(form);
        let is_own_title = PRESETS.iter().all(|preset| preset.title != old.options.title);
        form.options.title = if is_own_title { old.options.title } else { self.title.to_owned() };
        (form.count, form.seed, form.own_text) = (self.count.to_owned(), old.seed, old.own_text);
        (form.options.paper, form.options.per_page) = (old.options.paper, self.per_page);
        form.options.answers = Answers::End;
        (self.rest)(form);
    }
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: "A week",
        description: "Seven, from Easy to Expert",
        count: "7",
        per_page: PerPage::Four,
        title: "A week of Sudoku",
        rest: |form| form.kind = Kind::Ramp,
    },
    Preset {
        name: "A class",
        description: "Thirty Easy, with name lines",
        count: "30",
        per_page: PerPage::One,
        title: "Sudoku",
        rest: |form| (form.level, form.options.name_lines) = (Level::Easy, true),
    },
    Preset {
        name: "A trip",
        description: "Medium and Hard, six a page",
        count: "24",
        per_page: PerPage::Six,
        title: "",
        rest: |form| (form.kind, form.mix) = (Kind::Mix, ["0", "12", "12", "0", "0"].map(String::from)),
    },
    Preset {
        name: "A race",
        description: "Different grids, equally hard",
        count: "8",
        per_page: PerPage::One,
        title: "Sudoku race",
        rest: |form| (form.matched, form.options.name_lines) = (true, true),
    },
    Preset {
        name: "Test data",
        description: "Ten Expert, as text, CSV or JSON",
        count: "10",
        per_page: PerPage::Four,
        title: "",
        rest: |form| (form.level, form.printable, form.format) = (Level::Expert, false, Format::Csv),
    },
];
