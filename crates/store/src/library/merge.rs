//! What two copies of one game come to. Each rule gives the same result for either order of its
//! arguments, and again if one of them is merged a second time.

use crate::Record;
use ninefold_game::{Details, Game};
use std::cmp::Reverse;

/// What one copy has found out about the puzzle holds for the other too.
pub fn learn(details: &mut Details, other: &Details) {
    details.level = details.level.max(other.level);
    details.daily = details.daily.max(other.daily);
}

/// A game that was finished twice counts once, by its better finish. It keeps the earlier date of two
/// wins, which a streak may rest on.
pub fn finishes(one: &Record, other: &Record) -> Record {
    let merit = |record: &Record| {
        let Details { elapsed_ms, updated_ms, hints, revealed, practice, .. } = record.details;
        (record.is_won(), Reverse((elapsed_ms, updated_ms, hints, revealed, practice)))
    };
    let (better, worse) = if merit(one) >= merit(other) { (one, other) } else { (other, one) };
    let mut record = better.clone();
    learn(&mut record.details, &worse.details);
    if worse.is_won() == better.is_won() {
        record.details.finished_on = better.details.finished_on.min(worse.details.finished_on);
    }
    record
}

/// Whether `record` tells of the very finish that `game` had.
pub fn is_same_finish(game: &Game, record: &Record) -> bool {
    Record::of(game).is_some_and(|mut own| {
        learn(&mut own.details, &record.details);
        own.details.finished_on = record.details.finished_on;
        own == *record
    })
}

/// The copy that has got further. If they have gone different ways, the one played last keeps the
/// id, and the other comes second, as a game of its own.
pub fn unfinished(one: Game, other: Game) -> (Game, Option<Game>) {
    let recency = |game: &Game| {
        (game.details.updated_ms, game.moves_made(), game.branch_id(), game.details.paused, game.journal().len())
    };
    let (later, earlier) = if recency(&one) >= recency(&other) { (one, other) } else { (other, one) };
    if later.continues(&earlier) {
        (with_history(later, &earlier.details), None)
    } else if earlier.continues(&later) {
        (with_history(earlier, &later.details), None)
    } else {
        let id = earlier.branch_id();
        (later, Some(earlier.with_id(id)))
    }
}

/// Time spent and help taken on either copy count.
fn with_history(mut game: Game, other: &Details) -> Game {
    let details = &mut game.details;
    learn(details, other);
    details.elapsed_ms = details.elapsed_ms.max(other.elapsed_ms);
    details.updated_ms = details.updated_ms.max(other.updated_ms);
    details.hints = details.hints.max(other.hints);
    details.revealed |= other.revealed;
    details.practice |= other.practice;
    game
}
