//! A look back on a game: where its time went, and the moments to learn from.
//!
//! It replays the game's journal on the right digits alone, without the player's notes. The moments are each mistake,
//! hint and reveal, the longest thinks, and the first right digits that were ahead of the level's logic.

use crate::{Event, Game};
use ninefold_engine::{Candidate, DigitSet, Grid, Level, Puzzle, Situation, Step};
use serde::{Deserialize, Serialize};

/// A think is long if it takes this, and also so many times the game's usual one.
const LONG_THINK_SECONDS: u32 = 20;
const LONG_THINK_FACTOR: u32 = 3;
/// Of long thinks, and of leaps.
const MOST_OF_A_KIND: usize = 3;

/// What a review needs of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct History {
    puzzle: Puzzle,
    start: Grid,
    journal: Vec<(u32, Event)>,
}

/// What [`History::review`] finds.
#[derive(Clone, Debug)]
pub struct Review {
    /// For each right digit in turn, the seconds since the one before.
    pub laps: Vec<u32>,
    /// Every mistake and hint, the longest thinks and the first leaps, in the order of play.
    pub moments: Vec<Moment>,
}

/// A position to learn from.
#[derive(Clone, Debug)]
pub struct Moment {
    /// What happened.
    pub incident: Incident,
    /// When, on the game's timer.
    pub seconds: u32,
    /// The lap that it fell in.
    pub lap: usize,
    /// Whether the cell that it is about had been solved before.
    pub was_solved: bool,
    /// A step that was there to be taken.
    pub step: Option<Step>,
}

/// Why a [`Moment`] matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Incident {
    /// A wrong digit.
    Mistake(Candidate),
    /// A hint.
    Hint,
    /// A cell was revealed.
    Reveal(Candidate),
    /// A right digit that the level's techniques did not give yet.
    Leap(Candidate),
    /// So many seconds passed without a right digit.
    LongThink(u32),
}

impl Game {
    /// What there is to review.
    pub fn history(&self) -> History {
        History { puzzle: self.puzzle().clone(), start: self.start().digits(), journal: self.journal.clone() }
    }
}

impl History {
    /// Reviews the game. A position in it has the right digits found so far, and none of the player's notes.
    ///
    /// ```
    /// use ninefold_engine::{Puzzle, Technique};
    /// use ninefold_game::{Event, Game, Incident};
    ///
    /// let mut game = Game::new(Puzzle::easy(1));
    /// game.note(Event::Hinted(Technique::HiddenSingle, None));
    /// assert_eq!(game.history().review().moments[0].incident, Incident::Hint);
    /// ```
    pub fn review(&self) -> Review {
        let (level, laps) = (self.puzzle.grade().level, self.laps());
        let long_thinks = long_thinks(&laps);
        let (mut moments, mut known, mut lap) = (Vec::<Moment>::new(), self.start, 0);
        for &(seconds, ref event) in &self.journal {
            // A mistake can be written over a digit that was found, and that digit's reason is then what to show.
            let mut others = known;
            event.candidate().into_iter().for_each(|entry| others.set(entry.cell, None));
            let situation = Situation::new(&self.puzzle, &others, |_| DigitSet::EMPTY);
            let leaps = moments.iter().filter(|moment| matches!(moment.incident, Incident::Leap(_))).count();
            let was_helped = moments.iter().any(|moment| moment.lap == lap && moment.incident == Incident::Hint);
            let is_leap = |entry: Candidate| situation.reason_for(entry.cell, level).is_none();
            let incident = match *event {
                Event::Hinted(..) => Some(Incident::Hint),
                Event::Revealed(entry) => Some(Incident::Reveal(entry)),
                Event::Entered(entry) if !self.is_right(entry) => Some(Incident::Mistake(entry)),
                Event::Entered(_) if was_helped => None,
                Event::Entered(_) if long_thinks.contains(&lap) => Some(Incident::LongThink(laps[lap])),
                Event::Entered(entry) => (leaps < MOST_OF_A_KIND && is_leap(entry)).then_some(Incident::Leap(entry)),
            };
            moments.extend(incident.map(|incident| Moment {
                incident,
                seconds,
                lap,
                was_solved: others != known,
                step: self.step_for(event, &situation, level),
            }));
            if let Some(entry) = event.candidate().filter(|&entry| self.is_right(entry)) {
                known.set(entry.cell, Some(entry.digit));
                lap += 1;
            }
        }
        Review { laps, moments }
    }

    /// The step that a hint gave. For a digit, the single that its cell had, or else the step that would have opened
    /// the position up.
    fn step_for(&self, event: &Event, situation: &Situation, level: Level) -> Option<Step> {
        match *event {
            Event::Hinted(technique, Some(ref key)) => self.puzzle.step_of(technique, key),
            Event::Hinted(technique, None) => {
                let is_it = |step: &Step| step.technique() == technique;
                steps_to_next_digit(situation).find(is_it).or_else(|| situation.all_steps().into_iter().find(is_it))
            }
            Event::Entered(entry) | Event::Revealed(entry) => {
                situation.reason_for(entry.cell, level.min(Level::Medium)).or_else(|| {
                    let mut steps: Vec<_> = steps_to_next_digit(situation).collect();
                    let last_removal = steps.iter().rposition(|step| step.placement().is_none());
                    steps.drain(last_removal.unwrap_or(0)..).next()
                })
            }
        }
    }

    fn is_right(&self, entry: Candidate) -> bool {
        self.puzzle.solution().get(entry.cell) == Some(entry.digit)
    }

    fn laps(&self) -> Vec<u32> {
        let right =
            self.journal.iter().filter(|(_, event)| event.candidate().is_some_and(|entry| self.is_right(entry)));
        right.scan(0, |last, &(seconds, _)| Some(seconds.saturating_sub(std::mem::replace(last, seconds)))).collect()
    }
}

fn long_thinks(laps: &[u32]) -> Vec<usize> {
    let mut slowest: Vec<_> = (0..laps.len()).collect();
    slowest.sort_by_key(|&lap| std::cmp::Reverse(laps[lap]));
    let usual = slowest.get(laps.len() / 2).map_or(0, |&lap| laps[lap]);
    slowest.truncate(MOST_OF_A_KIND);
    slowest.retain(|&lap| laps[lap] >= LONG_THINK_SECONDS.max(usual.saturating_mul(LONG_THINK_FACTOR)));
    slowest
}

fn steps_to_next_digit(situation: &Situation) -> impl Iterator<Item = Step> + use<> {
    let (mut situation, start) = (situation.clone(), *situation.grid());
    std::iter::from_fn(move || (*situation.grid() == start).then(|| situation.take_step())?)
}
