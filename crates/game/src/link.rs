//! The part of a link after `#`: `p=` and the clues, then perhaps `&s=` and a position.
//!
//! Any other kind of puzzle has `k=` and its code. `&as=shapes` asks for shapes in place of digits.
//!
//! A position is unpadded base64url. Its first byte is the version, 1. Then, for each cell of the grid, comes a byte
//! whose low five bits say which of digit, corner, centre, colour and ruled-out differ from the start, and those values
//! as 16-bit little-endian numbers. Last is the big-endian Adler-32 of the dotted puzzle text, or of the code, followed
//! by all of those bytes.

use crate::board::Numbers;
use crate::{Board, Game, Square};
use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use ninefold_engine::{
    Grid, NotAPuzzle, Puzzle, Setup, Symbols, Worksheet,
    text::{Form, Problem},
};
use ninefold_text::Text;
use std::fmt;

const VERSION: u8 = 1;

/// Why a link did not open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// The puzzle's part cannot be read.
    Unreadable(Problem),
    /// The grid is not a puzzle.
    NotAPuzzle(Box<Setup>, NotAPuzzle),
    /// The position's part fails its checksum. The puzzle is whole.
    Position(Box<Setup>),
    /// A later release made the link.
    Newer,
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = match self {
            Self::Unreadable(Problem::CellCount(length)) => Text::LinkLength { length },
            Self::Unreadable(Problem::Stray(..)) => Text::LinkCharacter,
            Self::Unreadable(_) => Text::LinkCode,
            Self::NotAPuzzle(_, NotAPuzzle::SeveralSolutions(_)) => Text::LinkSeveralSolutions,
            Self::NotAPuzzle(_, NotAPuzzle::Undecided) => Text::LinkUndecided,
            Self::NotAPuzzle(..) => Text::LinkNoSolution,
            Self::Position(_) => Text::LinkPosition,
            Self::Newer => Text::LinkNewer,
        };
        text.fmt(f)
    }
}

impl std::error::Error for LinkError {}

/// The fragment that opens a puzzle. A classic one's blanks are zeros, since chat programs cut a final dot.
pub fn to_setup(setup: &Setup) -> String {
    match setup.as_classic() {
        Some(givens) => format!("p={}", givens.to_string().replace('.', "0")),
        None => format!("k={setup}"),
    }
}

/// A fragment that also asks for shapes, if the puzzle was shown in them.
pub fn in_symbols(fragment: String, symbols: Symbols) -> String {
    if symbols == Symbols::Shapes { fragment + "&as=shapes" } else { fragment }
}

/// The fragment that opens a puzzle with the entries, notes and colours of `board`.
pub fn to_position(setup: &Setup, board: &Board) -> String {
    // For each cell: a byte that says which of its numbers differ from the start's, then those.
    let (mut bytes, start) = (vec![VERSION], Board::new(setup.givens()));
    for cell in setup.layout().cells() {
        let numbers = board[cell].to_numbers().into_iter().zip(start[cell].to_numbers()).enumerate();
        let changed = numbers.filter(|(_, (now, at_start))| now != at_start);
        bytes.push(changed.clone().map(|(index, _)| 1 << index).sum());
        bytes.extend(changed.flat_map(|(_, (now, _))| now.to_le_bytes()));
    }
    bytes.extend(checksum(setup, &bytes));
    format!("{}&s={}", to_setup(setup), URL_SAFE_NO_PAD.encode(bytes))
}

/// The fragment that opens a worksheet: its puzzle, with its position if it is begun.
pub fn to_worksheet(sheet: &Worksheet) -> String {
    let mut board = Board::new(sheet.digits());
    sheet.layout().cells().iter().for_each(|cell| board[cell].centre = sheet.notes(cell));
    if sheet.is_begun() { to_position(&sheet.setup(), &board) } else { to_setup(&sheet.setup()) }
}

/// What a fragment holds, before its puzzle is proved. That can take long, so it is left to the caller.
///
/// ```
/// use ninefold_engine::{Rules, Level, Recipe, Size, Variant};
/// use ninefold_game::link;
///
/// let puzzle = Recipe::level(Level::Hard).with_variant(Variant::new(Rules::KILLER, Size::Six)).generate(1, 0)?;
/// let link = link::read(&link::to_setup(&puzzle.setup())).unwrap()?;
/// assert_eq!(link.game(link.setup.prove()?)?.puzzle(), &puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// The rules and the givens.
    pub setup: Setup,
    /// Whether it is from a sheet that had shapes for digits.
    pub wants_shapes: bool,
    position: Option<String>,
}

/// The link of any kind in a fragment, or `None` if it is not about a puzzle.
pub fn read(fragment: &str) -> Option<Result<Link, LinkError>> {
    let setup = match field(fragment, "p=") {
        Some(givens) => classic_givens(givens).map(Setup::classic),
        None => {
            field(fragment, "k=")?.trim_end_matches(is_punctuation).parse().map_err(|_| Problem::Damaged(Form::Link))
        }
    };
    let position = field(fragment, "s=").map(|position| position.trim_end_matches(is_punctuation).to_owned());
    let wants_shapes =
        field(fragment, "as=").is_some_and(|symbols| symbols.trim_end_matches(is_punctuation) == "shapes");
    Some(setup.map(|setup| Link { setup, wants_shapes, position }).map_err(LinkError::Unreadable))
}

fn field<'a>(fragment: &'a str, name: &str) -> Option<&'a str> {
    fragment.trim_start_matches('#').split('&').find_map(|field| field.strip_prefix(name))
}

/// Mail and chat programs take the punctuation after a link for a part of it.
fn is_punctuation(character: char) -> bool {
    ".,;:!?)]'".contains(character)
}

fn classic_givens(text: &str) -> Result<Grid, Problem> {
    if text.get(81..).is_some_and(|rest| rest.chars().all(is_punctuation)) { &text[..81] } else { text }.parse()
}

impl Link {
    /// The entries, notes and colours that it has beside the givens, if it is a link to a position.
    pub fn board(&self) -> Result<Option<Board>, LinkError> {
        let Some(position) = &self.position else { return Ok(None) };
        let damaged = || LinkError::Position(Box::new(self.setup.clone()));
        let bytes = URL_SAFE_NO_PAD.decode(position).map_err(|_| damaged())?;
        let (body, _) =
            bytes.split_last_chunk().filter(|(body, sum)| **sum == checksum(&self.setup, body)).ok_or_else(damaged)?;
        match body.split_first() {
            Some((&VERSION, squares)) => board_of(&self.setup, squares).map(Some).ok_or_else(damaged),
            _ => Err(LinkError::Newer),
        }
    }

    /// The game, given the puzzle that its setup has proved to be.
    pub fn game(&self, puzzle: Puzzle) -> Result<Game, LinkError> {
        Ok(match self.board()? {
            Some(board) => Game::from_position(puzzle, board),
            None => Game::new(puzzle),
        })
    }
}

fn board_of(setup: &Setup, bytes: &[u8]) -> Option<Board> {
    let (mut board, mut bytes) = (Board::new(setup.givens()), bytes.iter().copied());
    for cell in setup.layout().cells() {
        let (changed, mut numbers): (u8, Numbers) = (bytes.next()?, board[cell].to_numbers());
        for (_, number) in numbers.iter_mut().enumerate().filter(|(index, _)| changed >> index & 1 == 1) {
            *number = u16::from_le_bytes([bytes.next()?, bytes.next()?]);
        }
        board[cell] = Square::from_numbers(numbers, setup.layout().size())?;
    }
    Some(board)
}

fn checksum(setup: &Setup, body: &[u8]) -> [u8; 4] {
    adler2::adler32_slice(&[setup.to_string().as_bytes(), body].concat()).to_be_bytes()
}
