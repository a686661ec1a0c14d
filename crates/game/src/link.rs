//! The part of a link after `#`: `p=` and the clues, then perhaps `&s=` and a position.

use crate::board::Numbers;
use crate::{Board, Game, Square};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ninefold_engine::{Cell, Grid, NotAPuzzle, Puzzle, Worksheet};
use ninefold_text::Text;
use std::fmt;

const VERSION: u8 = 1;

/// Why a link did not open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LinkError {
    /// The puzzle's part has this many characters.
    Length(usize),
    /// The puzzle's part has a character that is no cell.
    Character,
    /// The grid is not a puzzle.
    NotAPuzzle(Grid, NotAPuzzle),
    /// The position's part fails its checksum. The puzzle is whole.
    Position(Grid),
    /// A later release made the link.
    Newer,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Length(length) => Text::LinkLength { length },
            Self::Character => Text::LinkCharacter,
            Self::NotAPuzzle(_, NotAPuzzle::NoSolution) => Text::LinkNoSolution,
            Self::NotAPuzzle(_, NotAPuzzle::SeveralSolutions) => Text::LinkSeveralSolutions,
            Self::Position(_) => Text::LinkPosition,
            Self::Newer => Text::LinkNewer,
        };
        text.fmt(f)
    }
}

impl std::error::Error for LinkError {}

/// The fragment that opens a puzzle. Blanks are zeros, since chat programs cut a final dot.
pub fn to_puzzle(clues: &Grid) -> String {
    format!("p={}", clues.to_string().replace('.', "0"))
}

/// The fragment that opens a puzzle with the entries, notes and colours of `board`.
pub fn to_position(clues: &Grid, board: &Board) -> String {
    // For each cell: a byte that says which of its numbers differ from the start's, then those.
    let (mut bytes, start) = (vec![VERSION], Board::new(clues));
    for cell in Cell::all() {
        let numbers = board[cell].to_numbers().into_iter().zip(start[cell].to_numbers()).enumerate();
        let changed = numbers.filter(|(_, (now, at_start))| now != at_start);
        bytes.push(changed.clone().map(|(index, _)| 1 << index).sum());
        bytes.extend(changed.flat_map(|(_, (now, _))| now.to_le_bytes()));
    }
    bytes.extend(checksum(clues, &bytes));
    format!("{}&s={}", to_puzzle(clues), URL_SAFE_NO_PAD.encode(bytes))
}

/// The fragment that opens a worksheet: its puzzle, with its position if it is begun.
pub fn to_worksheet(sheet: &Worksheet) -> String {
    let mut board = Board::new(sheet.digits());
    Cell::all().for_each(|cell| board[cell].centre = sheet.notes(cell));
    if sheet.is_begun() { to_position(sheet.givens(), &board) } else { to_puzzle(sheet.givens()) }
}

/// The game that a fragment holds, or `None` if it is not about a puzzle.
pub fn open(fragment: &str) -> Option<Result<Game, LinkError>> {
    let field = |name| fragment.trim_start_matches('#').split('&').find_map(|field| field.strip_prefix(name));
    // Mail and chat programs take the punctuation after a link for a part of it.
    let is_punctuation = |character| ".,;:!?)]'".contains(character);
    let clues = match field("p=")? {
        text if text.get(81..).is_some_and(|rest| rest.chars().all(is_punctuation)) => &text[..81],
        text => text,
    };
    Some(game_of(clues, field("s=").map(|position| position.trim_end_matches(is_punctuation))))
}

fn game_of(clues: &str, position: Option<&str>) -> Result<Game, LinkError> {
    let length = clues.chars().count();
    let clues: Grid =
        clues.parse().map_err(|_| if length == 81 { LinkError::Character } else { LinkError::Length(length) })?;
    let puzzle = Puzzle::new(clues).map_err(|fault| LinkError::NotAPuzzle(clues, fault))?;
    let Some(position) = position else { return Ok(Game::new(puzzle)) };
    let damaged = LinkError::Position(clues);
    let bytes = URL_SAFE_NO_PAD.decode(position).map_err(|_| damaged)?;
    let (body, _) = bytes.split_last_chunk().filter(|(body, sum)| **sum == checksum(&clues, body)).ok_or(damaged)?;
    match body.split_first() {
        Some((&VERSION, squares)) => Ok(Game::from_position(puzzle, board_of(&clues, squares).ok_or(damaged)?)),
        _ => Err(LinkError::Newer),
    }
}

fn board_of(clues: &Grid, bytes: &[u8]) -> Option<Board> {
    let (mut board, mut bytes) = (Board::new(clues), bytes.iter().copied());
    for cell in Cell::all() {
        let (changed, mut numbers): (u8, Numbers) = (bytes.next()?, board[cell].to_numbers());
        for (_, number) in numbers.iter_mut().enumerate().filter(|(index, _)| changed >> index & 1 == 1) {
            *number = u16::from_le_bytes([bytes.next()?, bytes.next()?]);
        }
        board[cell] = Square::from_numbers(numbers)?;
    }
    Some(board)
}

fn checksum(clues: &Grid, body: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(&[clues.to_string().as_bytes(), body].concat()).to_be_bytes()
}
