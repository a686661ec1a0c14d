use ninefold_engine::{Level, Size, Symbols, text::Format};
use ninefold_sheet::{Answers, PerPage};
use ninefold_store::{Form, Kind};
use ninefold_text::{Text, t};

pub struct Preset {
    pub name: Text<'static>,
    pub description: Text<'static>,
    count: usize,
    per_page: PerPage,
    title: Option<Text<'static>>,
    rest: fn(&mut Form),
}

impl Preset {
    fn title(&self) -> String {
        self.title.map(t).unwrap_or_default()
    }

    /// The form for this job. What the user has typed is kept, and so is what depends on their
    /// printer and their readers.
    pub(super) fn fill(&self, form: &mut Form) {
        let old = std::mem::take(form);
        let is_own_title = PRESETS.iter().all(|preset| preset.title() != old.options.title);
        form.options.title = if is_own_title { old.options.title } else { self.title() };
        (form.count, form.seed, form.own_text, form.qr_codes) =
            (self.count.to_string(), old.seed, old.own_text, old.qr_codes);
        form.options.paper = old.options.paper;
        form.options.binding_margin = old.options.binding_margin;
        form.options.large_print = old.options.large_print;
        form.options.per_page = if old.options.large_print { PerPage::One } else { self.per_page };
        form.options.answers = Answers::End;
        (self.rest)(form);
    }
}

pub const PRESETS: &[Preset] = &[
    Preset {
        name: Text::PresetWeek,
        description: Text::PresetWeekAbout,
        count: 7,
        per_page: PerPage::Four,
        title: Some(Text::PresetWeekTitle),
        rest: |form| form.kind = Kind::Ramp,
    },
    Preset {
        name: Text::PresetClass,
        description: Text::PresetClassAbout,
        count: 30,
        per_page: PerPage::One,
        title: Some(Text::SheetUntitled),
        rest: |form| (form.level, form.options.name_lines) = (Level::Easy, true),
    },
    Preset {
        name: Text::PresetYoung,
        description: Text::PresetYoungAbout,
        count: 60,
        per_page: PerPage::Two,
        title: Some(Text::SheetUntitled),
        rest: |form| {
            (form.level, form.kinds.sizes) = (Level::Easy, vec![Size::Four, Size::Six]);
            (form.options.name_lines, form.options.rules, form.options.symbols) = (true, true, Symbols::Shapes);
        },
    },
    Preset {
        name: Text::PresetTrip,
        description: Text::PresetTripAbout,
        count: 24,
        per_page: PerPage::Six,
        title: None,
        rest: |form| (form.kind, form.mix) = (Kind::Mix, ["0", "12", "12", "0", "0"].map(String::from)),
    },
    Preset {
        name: Text::PresetRace,
        description: Text::PresetRaceAbout,
        count: 8,
        per_page: PerPage::One,
        title: Some(Text::PresetRaceTitle),
        rest: |form| (form.matched, form.options.name_lines) = (true, true),
    },
    Preset {
        name: Text::PresetData,
        description: Text::PresetDataAbout,
        count: 10,
        per_page: PerPage::Four,
        title: None,
        rest: |form| (form.level, form.printable, form.format) = (Level::Expert, false, Format::Csv),
    },
];
