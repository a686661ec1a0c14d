mod paper;

pub use paper::{Draw, PictureFormat, Print};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use clap_complete::Shell;
use ninefold_engine::{DEFAULT_GUESSES, Language, Level, Rules, Size, Symmetry, Technique, text::Format};
use ninefold_game::Day;
use ninefold_text::any_of;
use std::{path::PathBuf, sync::OnceLock};

const EXAMPLES: &str = "Examples:
  ninefold generate --level hard
  ninefold solve 53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
  ninefold explain photo.jpg
  ninefold generate --count 12 | ninefold print --answers end --out puzzles.pdf";

/// Solve, generate, grade, explain, convert, print and draw Sudoku puzzles.
#[derive(Parser)]
#[command(name = "ninefold", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    /// Threads to use [default: one for each core]. The output is the same for any number
    #[arg(long, short, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print each puzzle's solution
    Solve(Solve),
    /// Make new puzzles, each with one solution that logic reaches
    Generate(Generate),
    /// Print each puzzle's level, rating, and effort in seconds
    Grade(Grade),
    /// Print the steps that solve each puzzle
    Explain(Explain),
    /// Find the puzzles in any text or picture, and write them in one format
    Convert(Convert),
    /// Lay puzzles out as a PDF: sheets, a book or a booklet
    Print(Box<Print>),
    /// Draw each puzzle or its solution, as a PNG or SVG picture
    Draw(Draw),
    /// Print the script with which a shell completes Ninefold's commands and flags
    Completions { shell: Shell },
}

#[derive(Args)]
pub struct Input {
    /// A puzzle, a link, a file of them in any common layout, or a JPEG or PNG picture [default: standard input]
    #[arg(value_name = "INPUT")]
    pub file: Option<PathBuf>,
    /// The most guesses for one puzzle that is not classic 9×9; past them it is reported as undecided
    #[arg(long, value_name = "GUESSES", default_value_t = DEFAULT_GUESSES)]
    pub budget: u64,
    /// The argument, once it has turned out to be a puzzle or a link itself.
    #[arg(skip)]
    pub typed: OnceLock<Option<String>>,
}

#[derive(Args)]
pub struct Solve {
    #[command(flatten)]
    pub input: Input,
    /// One object a line: puzzle, solutions (0, 1, or 2 for several) and solution
    #[arg(long, conflicts_with = "format")]
    pub json: bool,
    /// How to write the solutions: line or grid, or with their puzzles as boxed, csv, json or fpuzzles
    /// [default: line, or a framed grid on a terminal]
    #[arg(long)]
    pub format: Option<Format>,
}

#[derive(Args)]
pub struct Output {
    /// line, grid (a line for each row), boxed, csv, json or fpuzzles (a link for each); only the last two hold further rules
    /// [default: line, or boxed on a terminal, or json to generate further rules]
    #[arg(long)]
    pub format: Option<Format>,
    /// Write each puzzle's solution too
    #[arg(long)]
    pub solutions: bool,
}

#[derive(Args)]
pub struct Generate {
    #[arg(long, value_parser = generated_kind, help = kind_help())]
    pub kind: Option<Rules>,
    /// 4, 6, 9, 12 or 16; only classic puzzles come in 4, and only classic and diagonal ones in 12 and 16
    #[arg(long, default_value = "9")]
    pub size: Size,
    /// easy, medium, hard, expert or master [default: medium or, for 4×4, easy, unless --clues is given]
    #[arg(long)]
    pub level: Option<Level>,
    /// An exact number of clues, 22 to 60; with --level, within that level's band
    #[arg(long, value_name = "N")]
    pub clues: Option<usize>,
    /// Puzzles that need this technique and nothing harder, such as x-wing
    #[arg(long, value_name = "SLUG", value_parser = technique(), hide_possible_values = true, conflicts_with_all = ["level", "clues", "matched"])]
    pub technique: Option<Technique>,
    /// none, half-turn, quarter-turn, mirror or diagonal
    #[arg(long, default_value = "none")]
    pub symmetry: Symmetry,
    /// How many puzzles; no two are the same
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    pub count: u64,
    /// The same seed gives the same puzzles [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The app's daily puzzle of this date, such as 2027-01-04, and with --count those of the days after it
    #[arg(long, value_name = "DATE", conflicts_with_all = ["size", "clues", "technique", "symmetry", "seed", "matched"])]
    pub daily: Option<Day>,
    /// Give all puzzles the same clue count and rating, and nearly the same effort
    #[arg(long)]
    pub matched: bool,
    #[command(flatten)]
    pub output: Output,
}

fn language_help(what: &str) -> String {
    format!("The language of the {what}: {}", any_of(Language::all().map(Language::tag)))
}

fn technique() -> impl TypedValueParser<Value = Technique> {
    let slugs = Technique::taught().chain(Technique::taught_for_kinds()).map(|technique| &*technique.slug().leak());
    PossibleValuesParser::new(slugs).try_map(|slug| Technique::from_slug(&slug).ok_or("no such technique"))
}

fn kinds() -> String {
    let words = any_of(Rules::GENERATED.iter().map(|kind| kind.word()));
    format!("{words}; or up to three with commas, as in thermo,anti-knight")
}

fn kind_help() -> String {
    format!("{} [default: classic, or the kind that --technique belongs to]", kinds())
}

fn generated_kind(words: &str) -> Result<Rules, String> {
    let is_known = |rules: &Rules| rules.kinds().iter().all(|kind| Rules::GENERATED.contains(kind));
    words.parse().ok().filter(is_known).ok_or_else(|| format!("use {}", kinds()))
}

#[derive(Args)]
pub struct Grade {
    #[command(flatten)]
    pub input: Input,
    /// One object a line: puzzle, level, rating, effort (seconds), hardest and solved_by_logic
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Explain {
    #[command(flatten)]
    pub input: Input,
    /// One object a line: puzzle and steps, each with its technique, placement, eliminations and text
    #[arg(long)]
    pub json: bool,
    /// Say A to G for 10 to 16, as the grids do
    #[arg(long)]
    pub letters: bool,
    #[arg(long, value_name = "TAG", default_value = "en", help = language_help("steps"))]
    pub language: Language,
}

#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    pub input: Input,
    #[command(flatten)]
    pub output: Output,
}
