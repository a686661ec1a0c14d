use crate::{Board, COLOURS, Mark, Square, notes::wrongly_struck};
use ninefold_engine::{Candidate, CellSet, Digit, DigitSet, Puzzle};

/// Something a player does. An action that toggles adds unless every cell has it already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// Writes a digit.
    Enter {
        /// Where.
        cells: CellSet,
        /// What.
        digit: Digit,
        /// Whether to take the digit out of the notes that see it. A conflicting entry takes none.
        clear_notes: bool,
    },
    /// Toggles a corner note.
    Corner(CellSet, Digit),
    /// Toggles a centre note.
    Centre(CellSet, Digit),
    /// Toggles a colour.
    Colour(CellSet, u8),
    /// Erases entries or, if there are none, notes or, if there are none, colours.
    Erase(CellSet),
    /// Sets every open cell's centre notes to its candidates.
    FillCandidates,
    /// Removes candidates, as a hint does, and remembers that.
    RuleOut(Vec<Candidate>),
    /// Removes candidates as a hint does, after noting the candidates of each of their cells that has no centre notes.
    NoteAndRuleOut(Vec<Candidate>),
    /// Toggles whether a digit is ruled out, in the cells where the digits on the board allow it.
    Strike(CellSet, Digit),
    /// Gives these cells all their candidates back, which does not tell the true one.
    MendNotes(CellSet),
    /// Takes the mark away if it is there, and else sets it in place of any that it cannot stand beside.
    Mark(Mark),
    /// Takes every mark away.
    ClearMarks,
    /// Writes the solution into every empty cell.
    Finish,
    /// Goes back to the game's start. Like any action it can be undone.
    Restart,
}

impl Action {
    pub(crate) fn apply(&self, board: &mut Board, puzzle: &Puzzle, start: &Board) {
        let (digits, layout) = (board.digits(), puzzle.layout());
        let (editable, open) = (layout.cells() - puzzle.givens().filled(), layout.cells() - digits.filled());
        match *self {
            Self::Enter { digit, .. } | Self::Corner(_, digit) | Self::Centre(_, digit)
                if !layout.size().digits().contains(digit) => {}
            Self::Enter { cells, digit, clear_notes } => {
                (cells & editable).iter().for_each(|cell| board[cell].digit = Some(digit));
                if clear_notes {
                    let sound = (cells & editable) - layout.conflicts(&board.digits());
                    sound
                        .iter()
                        .flat_map(|cell| layout.peers(cell))
                        .for_each(|peer| remove_note(&mut board[peer], digit));
                }
            }
            Self::Corner(cells, digit) => toggle_note(board, cells & open, digit, |square| &mut square.corner),
            Self::Centre(cells, digit) => toggle_note(board, cells & open, digit, |square| &mut square.centre),
            Self::Colour(cells, colour) => {
                let cells = cells & layout.cells();
                let is_removal = colour > COLOURS || cells.iter().all(|cell| board[cell].colour == colour);
                cells.iter().for_each(|cell| board[cell].colour = if is_removal { 0 } else { colour });
            }
            Self::Erase(cells) => {
                let has_notes = |cell| !(board[cell].corner | board[cell].centre).is_empty();
                if !((cells & editable) - open).is_empty() {
                    (cells & editable).iter().for_each(|cell| board[cell].digit = None);
                } else if (cells & open).iter().any(has_notes) {
                    cells
                        .iter()
                        .for_each(|cell| (board[cell].corner, board[cell].centre) = (DigitSet::EMPTY, DigitSet::EMPTY));
                } else {
                    cells.iter().for_each(|cell| board[cell].colour = 0);
                }
            }
            Self::FillCandidates => fill_candidates(board, open, puzzle),
            Self::RuleOut(ref candidates) => {
                for &Candidate { cell, digit } in candidates.iter().filter(|candidate| open.contains(candidate.cell)) {
                    remove_note(&mut board[cell], digit);
                    board[cell].ruled_out |= digit;
                }
            }
            Self::NoteAndRuleOut(ref candidates) => {
                let bare =
                    candidates.iter().map(|candidate| candidate.cell).filter(|&cell| board[cell].centre.is_empty());
                let bare: CellSet = bare.collect();
                fill_candidates(board, bare & open, puzzle);
                Self::RuleOut(candidates.clone()).apply(board, puzzle, start);
            }
            Self::Strike(cells, digit) => {
                let allowed = (cells & open).iter().filter(|&cell| layout.candidates(&digits, cell).contains(digit));
                toggle_note(board, allowed.collect(), digit, |square| &mut square.ruled_out);
            }
            Self::MendNotes(cells) => {
                for cell in cells & open {
                    board[cell].ruled_out = DigitSet::EMPTY;
                    if !board[cell].centre.is_empty() {
                        board[cell].centre = layout.candidates(&digits, cell);
                    }
                }
            }
            Self::Mark(_) | Self::ClearMarks => {}
            Self::Finish => open.iter().for_each(|cell| board[cell].digit = puzzle.solution().get(cell)),
            Self::Restart => *board = *start,
        }
    }

    /// The marks that it sets or takes away, given those that are there.
    pub(crate) fn toggles(&self, marks: &[Mark], puzzle: &Puzzle) -> Vec<Mark> {
        match self {
            Self::Mark(mark) if mark.fits(puzzle.layout()) => {
                let rival = marks.iter().find(|other| mark.is_rival_of(other));
                let is_there = rival.is_some_and(|rival| rival.is_same_as(mark));
                rival.into_iter().chain((!is_there).then_some(mark)).copied().collect()
            }
            Self::ClearMarks | Self::Restart => marks.to_vec(),
            _ => Vec::new(),
        }
    }
}

/// Strikes are out of sight without the automatic notes, so a wrong one must not go on in the player's own. Its cell gets
/// all its candidates back, which does not tell the true one.
fn fill_candidates(board: &mut Board, cells: CellSet, puzzle: &Puzzle) {
    let digits = board.digits();
    (wrongly_struck(board, puzzle) & cells).iter().for_each(|cell| board[cell].ruled_out = DigitSet::EMPTY);
    cells
        .iter()
        .for_each(|cell| board[cell].centre = puzzle.layout().candidates(&digits, cell) - board[cell].ruled_out);
}

fn remove_note(square: &mut Square, digit: Digit) {
    square.corner -= digit;
    square.centre -= digit;
}

fn toggle_note(board: &mut Board, cells: CellSet, digit: Digit, notes: fn(&mut Square) -> &mut DigitSet) {
    let is_removal = cells.iter().all(|cell| notes(&mut board[cell]).contains(digit));
    for cell in cells.iter() {
        let notes = notes(&mut board[cell]);
        *notes = if is_removal { *notes - digit } else { *notes | digit };
    }
}
