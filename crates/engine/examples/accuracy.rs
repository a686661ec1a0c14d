//! Checks the engine against public puzzle sets, and prints the figures of `docs/reference/ratings.md`.
//! It takes the folder that holds them, and exits non-zero if a figure misses its floor. The
//! figures are the same on every run, so each floor is just under the documented one. With `all` after the folder, it
//! takes every puzzle of the two hardest sets, and not only every tenth.

use ninefold_engine::{Grid, Puzzle, Setup, Solutions};
use std::{error::Error, path::Path, process::ExitCode};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const FOLDS: usize = 10;
/// All of them take minutes.
const STRIDE_IN_THE_HARDEST: usize = 10;

fn main() -> Result<ExitCode> {
    let folder = std::env::args().nth(1).ok_or("usage: accuracy FOLDER [all]")?;
    let stride = if std::env::args().nth(2).is_some() { 1 } else { STRIDE_IN_THE_HARDEST };
    let read = |name: &str| std::fs::read_to_string(Path::new(&folder).join(name));
    let mut figures = vec![("solution-counts.txt: share counted right", counts(&read("solution-counts.txt")?)?, 1.0)];
    figures.push(("minimal.txt: share finished by logic", finished(&read("speed/minimal.txt")?)?, 1.0));
    figures.push(("top1465.txt: share finished by logic", finished(&read("speed/top1465.txt")?)?, 1.0));
    for (name, file) in [
        ("hardest-1106.txt: share finished by logic", "speed/hardest-1106.txt"),
        ("hardest-11plus.txt: share finished by logic", "speed/hardest-11plus.txt"),
    ] {
        let sample: Vec<_> = read(file)?.lines().step_by(stride).map(str::to_owned).collect();
        figures.push((name, finished(&sample.join("\n"))?, 1.0));
    }
    let explainer = read("rated/explainer.tsv")?;
    figures.push(("explainer.tsv: share finished by logic", finished(&explainer)?, 1.0));
    figures.extend(ratings(&explainer)?);
    figures.extend(efforts(&read("rated/human-times.tsv")?)?);
    for (name, value, floor) in &figures {
        println!("{value:.4}  {name}{}", if value >= floor { String::new() } else { format!("  BELOW {floor}") });
    }
    Ok(if figures.iter().all(|(_, value, floor)| value >= floor) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn share(results: impl Iterator<Item = bool>) -> f64 {
    let results: Vec<bool> = results.collect();
    results.iter().filter(|&&is_good| is_good).count() as f64 / results.len() as f64
}

/// Each line's puzzle, and the number in the next column if there is one.
fn puzzles(text: &str) -> Result<Vec<(Puzzle, f64)>> {
    let parse = |line: &str| {
        let mut fields = line.split('\t');
        let puzzle = Puzzle::classic(fields.next().unwrap_or_default().parse()?)?;
        Ok((puzzle, fields.next().map_or(Ok(0.0), str::parse)?))
    };
    text.lines().filter(|line| !line.starts_with("puzzle")).map(parse).collect()
}

fn counts(text: &str) -> Result<f64> {
    let check = |line: &str| {
        let fields: Vec<_> = line.split(':').collect();
        let (grid, count): (Grid, usize) = (fields[0].parse()?, fields[1].parse()?);
        Ok(Setup::classic(grid).count_solutions(usize::MAX, 0).unwrap() == count
            && (count != 1 || Setup::classic(grid).solve_within(0).unwrap() == Solutions::One(fields[2].parse()?)))
    };
    Ok(share(text.lines().map(check).collect::<Result<Vec<_>>>()?.into_iter()))
}

/// Fails on any step that places a wrong digit, removes a true one, or has a proof that does not replay.
fn finished(text: &str) -> Result<f64> {
    let mut results = Vec::new();
    for (puzzle, _) in puzzles(text)? {
        let walkthrough = puzzle.walkthrough();
        let is_true =
            |candidate: &ninefold_engine::Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
        for step in &walkthrough.steps {
            let is_disproved = step.replay(&puzzle).is_err();
            if is_disproved || !step.placement().iter().all(is_true) || step.eliminations().iter().any(is_true) {
                return Err(format!("unsound step in {}: {}", puzzle.givens(), step.explanation()).into());
            }
        }
        results.push(&walkthrough.end == puzzle.solution());
    }
    Ok(share(results.into_iter()))
}

fn ratings(text: &str) -> Result<[(&'static str, f64, f64); 4]> {
    let pairs: Vec<_> =
        puzzles(text)?.iter().map(|(puzzle, theirs)| (puzzle.grade().rating.value(), *theirs)).collect();
    let is_exact = |&(ours, theirs): &(f64, f64)| (ours - theirs).abs() < 0.01;
    let band = |rating: f64| (rating >= 5.0, rating > 7.5);
    Ok([
        ("rating: Spearman against Explainer", spearman(&pairs), 0.998),
        ("rating: share exact, up to 4.4", share(pairs.iter().filter(|pair| pair.1 <= 4.4).map(is_exact)), 1.0),
        ("rating: share exact, all", share(pairs.iter().map(is_exact)), 0.94),
        (
            "rating: share on the same side of 5.0 and 7.5",
            share(pairs.iter().map(|pair| band(pair.0) == band(pair.1))),
            0.985,
        ),
    ])
}

/// The logarithm of effort is linear in those of the rating and the search cost, so a fit on
/// effort and rating is a fit of the model's three constants.
fn efforts(text: &str) -> Result<[(&'static str, f64, f64); 2]> {
    let sample = |(puzzle, seconds): &(Puzzle, f64)| {
        let grade = puzzle.grade();
        [f64::from(grade.effort).ln(), grade.rating.value().ln(), seconds.ln()]
    };
    let samples: Vec<_> = puzzles(text)?.iter().map(sample).collect();
    let held_out = |(index, sample): (usize, &[f64; 3])| {
        let others = samples.iter().enumerate().filter(|(other, _)| other % FOLDS != index % FOLDS);
        (predict(&others.map(|(_, other)| *other).collect::<Vec<_>>(), sample), sample[2])
    };
    let as_shipped: Vec<_> = samples.iter().map(|sample| (sample[0], sample[2])).collect();
    Ok([
        ("effort: Spearman against players' times", spearman(&as_shipped), 0.70),
        (
            "effort: the same, cross-validated",
            spearman(&samples.iter().enumerate().map(held_out).collect::<Vec<_>>()),
            0.70,
        ),
    ])
}

/// Least squares of the last column on the first two.
fn predict(samples: &[[f64; 3]], at: &[f64; 3]) -> f64 {
    let means = [0, 1, 2].map(|column| samples.iter().map(|sample| sample[column]).sum::<f64>() / samples.len() as f64);
    let moment =
        |a: usize, b: usize| samples.iter().map(|sample| (sample[a] - means[a]) * (sample[b] - means[b])).sum::<f64>();
    let slope = |a, b| {
        (moment(a, 2) * moment(b, b) - moment(b, 2) * moment(a, b))
            / (moment(a, a) * moment(b, b) - moment(a, b).powi(2))
    };
    means[2] + slope(0, 1) * (at[0] - means[0]) + slope(1, 0) * (at[1] - means[1])
}

fn spearman(pairs: &[(f64, f64)]) -> f64 {
    let centred_ranks = |values: Vec<f64>| -> Vec<f64> {
        let rank = |value: &f64| values.iter().map(|other| f64::from(value.total_cmp(other) as i8)).sum();
        values.iter().map(rank).collect()
    };
    let (left, right) = pairs.iter().copied().unzip();
    let (left, right) = (centred_ranks(left), centred_ranks(right));
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    dot(&left, &right) / (dot(&left, &left) * dot(&right, &right)).sqrt()
}
