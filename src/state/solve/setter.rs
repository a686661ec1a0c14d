//! What a setter wants to know of the givens and clues, kept up to date as they change.

use crate::platform::worker::Worker;
use crate::state::board_view::{BoardView, Flag};
use crate::state::{binding::Binding, draft::Draft, editor::Editor, kept::Kept, query::Query};
use leptos::prelude::*;
use ninefold_engine::Survey;
use ninefold_store::Settings;
use ninefold_text::{Text, t};
use ninefold_worker::SurveySetup;

/// Solutions are counted no further.
pub const MOST_COUNTED: usize = 10_000;
const IS_ON: Draft = Draft("solver-survey");

#[derive(Clone, Copy)]
pub struct Setter {
    pub survey: Query<Survey>,
    is_offered: Memo<bool>,
    is_drawing: Memo<bool>,
    is_on: RwSignal<bool>,
}

impl Setter {
    pub(super) fn new(editor: Editor, settings: Kept<Settings>) -> Self {
        let is_offered = Memo::new(move |_| {
            (settings.read().expert_tools == Some(true) || editor.layout().has_more_rules())
                && !editor.contents.is_blank()
        });
        let is_drawing = Memo::new(move |_| editor.tools.drawing().is_some());
        let is_on = RwSignal::new(IS_ON.read() == true.to_string());
        IS_ON.follow(move || is_on.get().to_string());
        let setup = Memo::new(move |_| {
            // Its small digits would hide a picture that is being traced, and give its answer away.
            let is_wanted = match is_drawing.get() {
                true => editor.layout().fault().is_none() && editor.photo.straightened().is_none(),
                false => is_offered.get() && is_on.get(),
            };
            is_wanted.then(|| editor.sheet().setup())
        });
        let survey = Query::new(move || {
            Worker::SURVEY.stop();
            let setup = setup.get();
            async move {
                let Some(setup) = setup else { return Ok(None) };
                let survey = Worker::SURVEY.run(SurveySetup(setup, MOST_COUNTED)).await?;
                Ok(Some(survey.ok_or_else(|| t(Text::SurveyGivenUp))?))
            }
        });
        Self { survey, is_offered, is_drawing, is_on }
    }

    pub fn is_offered(self) -> bool {
        self.is_offered.get()
    }

    pub fn is_on(self) -> Binding<bool> {
        Binding::new(move || self.is_on.get(), move |is_on| self.is_on.set(is_on))
    }

    pub(super) fn draw(self, view: &mut BoardView) {
        let Some(survey) = self.survey.current().filter(|survey| survey.solutions > 0) else { return };
        let (is_drawing, all) = (self.is_drawing.get(), view.layout.size().digits());
        view.change_all(|cell, shown| {
            // With one solution, they would be the answer. A cell that can hold anything would only hide its clues.
            if survey.solutions > 1 && !(is_drawing && survey.possible[cell] == all) {
                shown.marks.candidates = survey.possible[cell];
            }
        });
        if !is_drawing {
            view.change_all(|_, shown| shown.flags -= Flag::Suspect | Flag::Repaired);
            view.flag(survey.spare_clues, Flag::Suspect);
        }
    }
}
