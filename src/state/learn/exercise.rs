//! One position to find a step in. It has a board of its own, and leaves the game in Play alone.

use super::attempt::{Attempt, Help};
use super::{Path, left_out_for, position};
use crate::platform::{random_seed, worker::Worker};
use crate::state::board_view::{BoardView, Flag};
use crate::state::keys::Command;
use crate::state::pen::{Input, Intent, Pen, Surface};
use crate::state::{draft::Draft, failure::Failure, notices::Notices, query::Query, task::Task};
use leptos::prelude::*;
use ninefold_course::{CHAPTERS, techniques};
use ninefold_engine::{
    Answer, Candidate, Cell, CellSet, Diagram, Digit, DigitSet, Layout, Puzzle, Role, Situation, Technique,
};
use ninefold_worker::{Judge, Practise, StepView, VerdictView};
use std::sync::Arc;

const ATTEMPT: Draft = Draft("exercise");

/// What is practised.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Technique(Technique),
    /// Any technique of the chapter with this index, unnamed.
    Drill(usize),
}

impl Subject {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        techniques().map(Self::Technique).chain((0..CHAPTERS.len()).map(Self::Drill))
    }

    pub(super) fn name(self) -> String {
        match self {
            Self::Technique(technique) => format!("practise/{}", technique.slug()),
            Self::Drill(chapter) => format!("drill/{}", CHAPTERS[chapter].slug),
        }
    }

    fn technique(self, seed: u64) -> Technique {
        match self {
            Self::Technique(technique) => technique,
            Self::Drill(chapter) => {
                let drilled: Vec<_> = CHAPTERS[chapter].drilled().collect();
                drilled[(seed % drilled.len() as u64) as usize]
            }
        }
    }

    fn fresh_attempt(self) -> Attempt {
        let seed = random_seed();
        Attempt { subject: self.name(), seed, left_out: left_out_for(self.technique(seed)), ..Attempt::default() }
    }

    /// A drill takes whatever has been taught by the end of its chapter.
    fn accepted(self) -> Vec<Technique> {
        match self {
            Self::Technique(technique) => vec![technique],
            Self::Drill(chapter) => CHAPTERS[chapter].taught_so_far(),
        }
    }
}

/// What there is to say beside the board.
#[derive(Clone, PartialEq)]
pub enum Feedback {
    Task,
    Where(String),
    Pattern(Technique),
    Shown(Arc<StepView>),
    NothingMarked,
    Right { step: Arc<StepView>, counts: bool },
    False(Vec<Candidate>),
    Unproved(Vec<Candidate>, Option<Technique>),
}

#[derive(Clone, Copy)]
pub struct Exercise {
    pub subject: Subject,
    attempt: RwSignal<Attempt>,
    position: Query<(Puzzle, StepView)>,
    /// What the last check found, until the answer changes.
    verdict: RwSignal<Option<Feedback>>,
    cursor: RwSignal<Option<Cell>>,
    highlighted: RwSignal<Option<Digit>>,
    judging: Task,
    path: Path,
    notices: Notices,
}

impl Exercise {
    /// Goes on with an attempt that was left open.
    pub fn open(subject: Subject, path: Path, notices: Notices) -> Self {
        let is_open = |left: &Attempt| left.subject == subject.name() && !left.is_solved && left.help != Help::Answer;
        let attempt = RwSignal::new(ATTEMPT.load().filter(is_open).unwrap_or_else(|| subject.fresh_attempt()));
        ATTEMPT.follow_value(attempt);
        ATTEMPT.store(&*attempt.read_untracked());
        let seed = Memo::new(move |_| attempt.read().seed);
        let position = position(move || {
            let (seed, left_out) = (seed.get(), attempt.read_untracked().left_out.clone());
            Practise { technique: subject.technique(seed), seed, left_out }
        });
        let (verdict, cursor, highlighted) = Default::default();
        Self { subject, attempt, position, verdict, cursor, highlighted, judging: Task::new(), path, notices }
    }

    pub fn is_ready(self) -> bool {
        self.position.current().is_some()
    }

    pub fn failure(self) -> Option<String> {
        Some(self.position.failure()?.message())
    }

    pub fn layout(self) -> Layout {
        self.position.latest().map_or(Layout::CLASSIC, |found| found.0.layout().clone())
    }

    fn step(self) -> Option<StepView> {
        Some(self.position.current()?.1.clone())
    }

    pub fn feedback(self) -> Option<Feedback> {
        let step = self.step()?;
        Some(self.verdict.get().unwrap_or_else(|| match self.attempt.read().help {
            Help::None => Feedback::Task,
            Help::Where => Feedback::Where(step.nudge),
            Help::Pattern => Feedback::Pattern(step.technique),
            Help::Answer => Feedback::Shown(step.into()),
        }))
    }

    /// The step to read, with its puzzle, once it has been found or shown.
    pub fn outcome(self) -> Option<(Puzzle, Arc<StepView>)> {
        let (Feedback::Right { step, .. } | Feedback::Shown(step)) = self.feedback()? else { return None };
        Some((self.position.current()?.0.clone(), step))
    }

    /// Whether the answer is a digit, and not removals.
    pub fn is_placing(self) -> bool {
        let is_named = matches!(self.subject, Subject::Technique(_));
        let by_step = || self.step().is_some_and(|step| step.is_plain_to_see() || is_named && step.placement.is_some());
        self.attempt.read().is_placing.unwrap_or_else(by_step)
    }

    /// Whether an answer of either sort can be right.
    pub fn has_choice_of_answer(self) -> bool {
        use Technique::{
            AlternatingChain, ForcingChain, ForcingNet, InnieOutieDifference, InniesAndOuties, Nishio, XChain, XyChain,
        };
        let does_both = |technique: &Technique| {
            matches!(
                technique,
                XChain
                    | XyChain
                    | AlternatingChain
                    | Nishio
                    | ForcingChain
                    | ForcingNet
                    | InniesAndOuties
                    | InnieOutieDifference
            )
        };
        self.shows_candidates() && self.subject.accepted().iter().any(does_both)
    }

    pub fn set_placing(self, is_placing: bool) {
        if is_placing != self.is_placing() {
            self.change_answer(|attempt| (attempt.is_placing, attempt.marked) = (Some(is_placing), Vec::new()));
        }
    }

    fn shows_candidates(self) -> bool {
        self.position.current().is_some_and(|found| !found.1.is_plain)
    }

    pub fn cursor(self) -> Option<Cell> {
        self.cursor.get()
    }

    fn select(self, cell: Cell) {
        self.cursor.set(Some(cell));
    }

    /// A tap on a filled cell highlights its digit.
    pub fn tap(self, cell: Cell) {
        self.select(cell);
        if let Some(digit) = self.step().and_then(|step| step.grid.get(cell)) {
            self.highlighted.set(Some(digit));
        }
    }

    /// The digits that can be marked in a cell.
    fn offered(self, cell: Cell) -> DigitSet {
        let candidates = self.position.current().map_or(DigitSet::EMPTY, |found| found.1.candidates[cell]);
        if self.shows_candidates() || candidates.is_empty() { candidates } else { self.layout().size().digits() }
    }

    /// The keys mark digits in this cell. Without one, they highlight.
    fn open_cell(self) -> Option<Cell> {
        self.cursor().filter(|&cell| !self.offered(cell).is_empty())
    }

    /// Whether a digit's key is on, if it can be pressed.
    pub fn key_state(self, digit: Digit) -> Option<bool> {
        let Some(cell) = self.open_cell() else { return Some(self.highlighted.get() == Some(digit)) };
        self.offered(cell).contains(digit).then(|| self.attempt.read().marked.contains(&Candidate { cell, digit }))
    }

    pub fn press_key(self, digit: Digit) {
        match self.open_cell() {
            Some(cell) => self.toggle(Candidate { cell, digit }),
            None => self.highlighted.update(|shown| *shown = (*shown != Some(digit)).then_some(digit)),
        }
    }

    fn toggle(self, candidate: Candidate) {
        if !self.offered(candidate.cell).contains(candidate.digit) {
            return;
        }
        let (is_placing, is_marked) = (self.is_placing(), self.attempt.read().marked.contains(&candidate));
        self.change_answer(|attempt| {
            attempt.marked.retain(|&other| other != candidate && !is_placing);
            attempt.marked.extend((!is_marked).then_some(candidate));
        });
    }

    /// Tells whether the command means anything here.
    pub fn run(self, command: Command) -> bool {
        let surface = Surface::plain(self.layout().size());
        let (pen, intent) = Pen::at(self.cursor().unwrap_or(Cell::FIRST)).take(Input::Key(command), &surface);
        match intent {
            None if matches!(command, Command::Move { .. }) => self.select(pen.cursor),
            Some(Intent::Write { digit, .. }) => self.press_key(digit),
            Some(Intent::Erase(cells)) => {
                self.change_answer(|attempt| attempt.marked.retain(|marked| !cells.contains(marked.cell)))
            }
            Some(Intent::Run(Command::Check)) => self.check(),
            Some(Intent::Run(Command::Hint)) => self.help(),
            _ => return false,
        }
        true
    }

    fn change_answer(self, change: impl FnOnce(&mut Attempt)) {
        self.judging.cancel();
        self.verdict.set(None);
        self.attempt.update(change);
    }

    /// Whether the next help is the answer itself.
    pub fn is_at_last_help(self) -> bool {
        self.attempt.read().help == Help::Pattern
    }

    pub fn help(self) {
        self.change_answer(|attempt| {
            attempt.help = match attempt.help {
                Help::None => Help::Where,
                Help::Where => Help::Pattern,
                Help::Pattern | Help::Answer => Help::Answer,
            };
        });
    }

    pub fn another(self) {
        self.cursor.set(None);
        self.highlighted.set(None);
        self.change_answer(|attempt| *attempt = self.subject.fresh_attempt());
    }

    pub fn is_checking(self) -> bool {
        self.judging.is_running()
    }

    pub fn check(self) {
        let Some((puzzle, step)) = self.position.current().as_deref().cloned() else { return };
        let answer = match self.attempt.get().marked {
            none if none.is_empty() => return self.verdict.set(Some(Feedback::NothingMarked)),
            marked if self.is_placing() => Answer::Place(marked[0]),
            marked => Answer::Remove(marked),
        };
        let state = Situation::new(&puzzle, &step.grid, |cell| DigitSet::ALL - step.candidates[cell]);
        let job = Judge { state, answer, techniques: self.subject.accepted() };
        self.judging.start(async move {
            if let Some(verdict) = self.notices.settle(Worker::QUICK.run(job).await.map_err(Failure::from)) {
                self.take_verdict(verdict);
            }
        });
    }

    fn take_verdict(self, verdict: VerdictView) {
        let Attempt { help, has_failed, is_solved, .. } = self.attempt.get_untracked();
        let counts = help == Help::None && !has_failed;
        let feedback = match verdict {
            VerdictView::Right(step) => Feedback::Right { step: step.into(), counts },
            VerdictView::False(parts) => Feedback::False(parts),
            VerdictView::Unproved(parts, provable_by) => Feedback::Unproved(parts, provable_by),
        };
        if let Feedback::Right { step, .. } = &feedback {
            self.attempt.write().is_solved = true;
            if counts && !is_solved {
                self.path.add_solved(if let Subject::Technique(named) = self.subject { named } else { step.technique });
            }
        } else {
            self.attempt.write().has_failed = true;
        }
        self.verdict.set(Some(feedback));
    }

    /// The position, with the help so far and the player's marks.
    pub fn view(self) -> BoardView {
        let Some(found) = self.position.current() else {
            return BoardView { is_labelled: true, ..BoardView::of_setup(&Default::default()) };
        };
        let (attempt, (puzzle, step)) = (self.attempt.read(), &*found);
        let mut diagram = Diagram::default();
        if attempt.help == Help::Pattern {
            diagram = step.diagram.clone();
            diagram.marks.retain(|(_, role)| matches!(role, Role::Pattern | Role::Contrast));
        }
        if attempt.help != Help::None && diagram.area.is_empty() {
            diagram.area = step.focus;
        }
        let role = if self.is_placing() { Role::Placed } else { Role::Removed };
        diagram.marks.extend(attempt.marked.iter().map(|&marked| (marked, role)));
        let mut view = BoardView::of_step(&StepView { diagram, ..step.clone() }, &puzzle.setup());
        view.flag(self.cursor().into_iter().collect(), Flag::Selected);
        // From here on, help has marks of its own.
        if let Some(digit) = self.highlighted.get().filter(|_| attempt.help != Help::Pattern) {
            let has_it = |&cell: &Cell| view.cells[cell].marks.candidates.contains(digit);
            view.flag(CellSet::ALL.iter().filter(has_it).collect(), Flag::Spotlit);
            view.flag(
                CellSet::ALL.iter().filter(|&cell| step.grid.get(cell) == Some(digit)).collect(),
                Flag::SameDigit,
            );
        }
        if let Some(Feedback::False(parts) | Feedback::Unproved(parts, _)) = &*self.verdict.read() {
            view.flag(parts.iter().map(|part| part.cell).collect(), Flag::Suspect);
        }
        view
    }
}
