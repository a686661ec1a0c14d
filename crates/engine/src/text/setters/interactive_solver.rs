//! The links of Interactive Sudoku Solver. Each constraint is a dot, its name, and its arguments after tildes.

use super::{import::Import, values::size_of};
use crate::text::{Form, Problem};
use crate::{Cell, CellSet, Place, Rule, Setup, Size};

const DAMAGED: Problem = Problem::Damaged(Form::InteractiveSolver);

/// The constraints that are just cells, after a number if their rule has one.
#[rustfmt::skip]
const RULES: [(&str, Rule); 18] = [
    ("Thermo", Rule::THERMOMETER), ("Whisper", Rule::WHISPERS), ("Renban", Rule::RENBAN), ("Entropic", Rule::ENTROPIC),
    ("RegionSumLine", Rule::REGION_SUM), ("Between", Rule::BETWEEN), ("Lockout", Rule::LOCKOUT), ("Zipper", Rule::ZIPPER),
    ("Palindrome", Rule::PALINDROME), ("Arrow", Rule::ARROW), ("DoubleArrow", Rule::DOUBLE_ARROW), ("Cage", Rule::CAGES),
    ("PillArrow", Rule::ARROW), ("AllDifferent", Rule::EXTRA_REGION), ("AntiKnight", Rule::ANTI_KNIGHT),
    ("AntiKing", Rule::ANTI_KING), ("DisjointSets", Rule::DISJOINT_GROUPS), ("StrictXV", Rule::NEGATIVE_XV),
];
const DOTS: [(&str, Rule, usize); 4] =
    [("WhiteDot", Rule::DIFFERENCE, 1), ("BlackDot", Rule::RATIO, 2), ("X", Rule::XV, 10), ("V", Rule::XV, 5)];

pub fn read(query: &str) -> Result<Setup, Problem> {
    let constraints: Vec<Vec<&str>> = query.split('.').map(|constraint| constraint.split('~').collect()).collect();
    let has = |name| constraints.iter().any(|constraint| constraint[0] == name);
    let shape = constraints.iter().find(|constraint| constraint[0] == "Shape").and_then(|shape| shape.get(1));
    let (rows, columns) = shape.unwrap_or(&"9x9").split_once('x').ok_or(DAMAGED)?;
    let [rows, columns] = [rows, columns].map(|side| side.parse::<u8>().map(usize::from).map_err(|_| DAMAGED));
    let mut import = Import::new(size_of(rows.clone()?, rows? * columns?)?);
    if has("NoBoxes") {
        import.regions = Some(vec![None; import.size.cell_count()]);
    }
    let mut others = Vec::new();
    for constraint in &constraints {
        // With boxes too, its regions are further ones.
        let is_ours = (constraint[0] != "Jigsaw" || has("NoBoxes")) && take(&mut import, constraint).ok_or(DAMAGED)?;
        others.extend((!is_ours && !others.contains(&constraint[0])).then_some(constraint[0]));
    }
    if others.is_empty() {
        import.finish()
    } else {
        Err(Problem::OtherRules(others.into_iter().map(str::to_owned).collect()))
    }
}

/// `R1C3`. From 10 on, a row or a column is a number or a letter.
fn cell_of(name: &str, size: Size) -> Option<Cell> {
    let lines = name.strip_prefix(['R', 'r'])?;
    let (row, column) = lines.split_at(lines.get(1..)?.find(['C', 'c'])? + 1);
    let from_zero =
        |line: &str| usize::from_str_radix(line, if line.len() == 1 { 17 } else { 10 }).ok()?.checked_sub(1);
    let column = &column[1..];
    size.cell_at(from_zero(row)?, from_zero(column)?)
}

/// `R3` or `C5`, from the left or from the top.
fn line_of(name: &str, size: Size) -> Option<Vec<Cell>> {
    let (first, way) =
        if name.starts_with('R') { (format!("{name}C1"), [0, 1]) } else { (format!("R1{name}"), [1, 0]) };
    Some(size.line_from_edge(cell_of(&first, size)?, way))
}

/// Tells whether Ninefold has the constraint's rule. `None` if it is damaged.
fn take(import: &mut Import, constraint: &[&str]) -> Option<bool> {
    let (size, last) = (import.size, import.size.side() - 1);
    let cells = |names: &[&str]| {
        let named = |&name| cell_of(if name == "LOOP" { names[0] } else { name }, size);
        names.iter().map(named).collect::<Option<Vec<_>>>()
    };
    let number = |text: &str| text.parse::<u16>().ok().map(usize::from);
    match *constraint {
        [""] | ["NoBoxes"] | ["Shape", _] => {}
        ["" | "Given", ref givens @ ..] => {
            for given in givens {
                let (cell, values) = given.split_once('_')?;
                match (cell_of(cell, size)?, &values.split('_').map(number).collect::<Option<Vec<_>>>()?[..]) {
                    (cell, &[value]) => import.givens.set(cell, Some(size.digit(value)?)),
                    (cell, values) => take_candidates(import, cell, values),
                }
            }
        }
        ["Jigsaw", .., labels] => import.regions = Some(labels.bytes().map(|label| Some(label.into())).collect()),
        ["Diagonal", "1"] => import.turn_on(Rule::RISING_DIAGONAL),
        ["Diagonal", "-1"] => import.turn_on(Rule::FALLING_DIAGONAL),
        ["AntiConsecutive"] => import.turn_on(Rule::NON_CONSECUTIVE),
        ["StrictKropki"] => {
            [Rule::NON_CONSECUTIVE, Rule::NEGATIVE_RATIO].into_iter().for_each(|rule| import.turn_on(rule))
        }
        ["Windoku"] if size == Size::Nine => import.turn_on(Rule::WINDOKU),
        ["Modular", "3", ref line @ ..] => import.add(Rule::MODULAR, cells(line)?, None),
        ["Quad", top_left, ref values @ ..] => {
            let values: Option<Vec<_>> = values.iter().copied().map(number).collect();
            import.add(Rule::QUADRUPLE, size.corner(cell_of(top_left, size)?)?, values?);
        }
        ["Indexing", kind @ ("R" | "C"), ref own @ ..] => {
            let rule = if kind == "R" { Rule::ROW_INDEXER } else { Rule::COLUMN_INDEXER };
            cells(own)?.into_iter().for_each(|cell| import.add(rule, vec![cell], None));
        }
        ["Sandwich", sum, line] => import.add(Rule::SANDWICH, line_of(line, size)?, Some(number(sum)?)),
        [name @ ("XSum" | "Skyscraper"), line, ref values @ ..] if values.len() <= 2 => {
            let (rule, mut line) = (if name == "XSum" { Rule::X_SUM } else { Rule::SKYSCRAPER }, line_of(line, size)?);
            for value in values {
                if !value.is_empty() {
                    import.add(rule, line.clone(), Some(number(value)?));
                }
                line.reverse();
            }
        }
        ["LittleKiller", sum, first] => {
            // It names each diagonal from one end, and those ends go round the grid.
            let first = cell_of(first, size)?;
            let way = match (first.row(), first.column()) {
                (row, 0) if row < last => [1, 1],
                (0, _) => [1, -1],
                (_, column) if column == last => [-1, -1],
                _ => [-1, 1],
            };
            import.add(
                Rule::LITTLE_KILLER,
                Some(size.line_from_edge(first, way)).filter(|line| !line.is_empty())?,
                Some(number(sum)?),
            );
        }
        ["Sum", sum, ref own @ ..] => match cells(own).zip(number(sum)) {
            Some((own, sum)) if Place::Slants.fits(&own, size) => import.add(Rule::LITTLE_KILLER, own, Some(sum)),
            _ => return Some(false),
        },
        [name, ref arguments @ ..] => {
            if let Some(&(_, rule, value)) = DOTS.iter().find(|own| own.0 == name) {
                let own: CellSet = cells(arguments)?.into_iter().collect();
                let edges = size.edges().into_iter().filter(|edge| edge.iter().all(|&cell| own.contains(cell)));
                edges.for_each(|edge| import.add(rule, edge.into(), Some(value)));
                return Some(true);
            }
            let Some(&(_, rule)) = RULES.iter().find(|own| own.0 == name) else { return Some(false) };
            let value = arguments.first().copied().and_then(number);
            let mut own = cells(&arguments[usize::from(value.is_some())..])?;
            if name == "PillArrow" {
                own.get_mut(..value?)?.sort();
            }
            import.add(rule, own, value.or((rule == Rule::WHISPERS).then_some(5)).filter(|&value| value > 0));
        }
        [] => {}
    }
    Some(true)
}

/// It has no other word for odd and even cells.
fn take_candidates(import: &mut Import, cell: Cell, values: &[usize]) {
    let are_from = |first| values.iter().copied().eq((first..=import.size.side()).step_by(2));
    let rule =
        [(1, Rule::ODD), (2, Rule::EVEN)].into_iter().find(|own| are_from(own.0)).map_or(Rule::CANDIDATES, |own| own.1);
    import.add(rule, vec![cell], values.iter().copied());
}
