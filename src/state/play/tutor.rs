//! Hints in stages, and checking for mistakes.

use super::{Mode, Play};
use crate::platform::worker::Worker;
use crate::state::spawn;
use leptos::prelude::*;
use ninefold_engine::{Cell, CellSet, Knowledge};
use ninefold_game::{Action, Board};
use ninefold_worker::{GetHint, HintView, StepView};

/// How much of a hint has been given away.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Where,
    Technique,
    Explanation,
}

/// What the panel beside the board says, about one position.
#[derive(Clone, PartialEq)]
pub struct Advice {
    pub text: String,
    pub mistakes: CellSet,
    pub hint: Option<(Stage, StepView)>,
    board: Board,
}

impl Advice {
    pub(super) fn note(play: Play, text: String) -> Self {
        Self { text, mistakes: CellSet::EMPTY, hint: None, board: play.session.board.get_untracked() }
    }

    fn about_mistakes(play: Play, mistakes: CellSet) -> Self {
        let cells: Vec<_> = mistakes.iter().map(|cell| cell.to_string()).collect();
        let text = match cells.len() {
            0 => "No mistakes so far.".to_owned(),
            1 => format!("One entry is wrong: {}.", cells[0]),
            count => format!("{count} entries are wrong: {}.", cells.join(", ")),
        };
        Self { mistakes, ..Self::note(play, text) }
    }

    fn about_step(play: Play, stage: Stage, step: StepView) -> Self {
        let text = match stage {
            Stage::Where => step.nudge.clone(),
            Stage::Technique => format!("{} Technique: {}.", step.nudge, step.technique),
            Stage::Explanation => format!("{}. {}", step.technique, step.explanation),
        };
        Self { hint: Some((stage, step)), ..Self::note(play, text) }
    }

    pub(super) fn holds_for(&self, board: &Board) -> bool {
        self.board == *board
    }
}

impl Play {
    pub fn dismiss_advice(self) {
        _ = self.latest_hint.begin();
        self.advice.set(None);
    }

    pub(super) fn check(self) {
        self.advice.set(Some(Advice::about_mistakes(self, self.session.game().read().mistakes())));
    }

    pub fn rewind(self) {
        let mut undone = 0;
        let mut rewind = |game: &mut ninefold_game::Game| {
            undone = game.rewind_mistakes();
            undone > 0
        };
        self.make_move(&mut rewind, "");
        match undone {
            0 => self.check(),
            1 => self.notices.tell("Went back one move. Redo brings it back."),
            count => self.notices.tell(&format!("Went back {count} moves. Redo brings them back.")),
        }
    }

    pub(super) fn advance_hint(self) {
        match self.advice.get().and_then(|advice| advice.hint) {
            None => self.ask_for_hint(),
            Some((Stage::Where, step)) => self.advice.set(Some(Advice::about_step(self, Stage::Technique, step))),
            Some((Stage::Technique, step)) => self.advice.set(Some(Advice::about_step(self, Stage::Explanation, step))),
            Some((Stage::Explanation, step)) => self.apply(step),
        }
    }

    fn apply(self, step: StepView) {
        if let Some(placed) = step.placement {
            self.select(placed.cell);
            return self.write(placed.cell.into(), placed.digit, Mode::Digit);
        }
        self.act(&Action::RuleOut(step.eliminations));
        self.notices.tell("Removed from your notes, and remembered for the next hint.");
    }

    fn ask_for_hint(self) {
        let (board, puzzle) = (self.session.board.get(), *self.session.game().read().puzzle());
        let knowledge =
            Cell::all().map(|cell| Knowledge { ruled_out: board[cell].ruled_out, notes: board[cell].centre });
        let job = GetHint { puzzle, board: board.digits(), knowledge: knowledge.collect() };
        let is_latest = self.latest_hint.begin();
        self.shows_solution.set(false);
        spawn(async move {
            let advice = match Worker::QUICK.run(job).await {
                _ if !is_latest() || board != self.session.board.get_untracked() => return,
                Err(failure) => return self.notices.report(failure),
                Ok(HintView::Solved) => return self.notices.tell("This puzzle is solved."),
                Ok(HintView::Mistakes(cells)) => Advice::about_mistakes(self, cells),
                Ok(HintView::Step(step)) => Advice::about_step(self, Stage::Where, *step),
            };
            self.session.change(|game| {
                game.details.hints += 1;
                true
            });
            self.advice.set(Some(advice));
        });
    }
}
