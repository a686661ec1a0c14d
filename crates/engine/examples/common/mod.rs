use ninefold_engine::{Candidate, Puzzle, Walkthrough};

/// The walk-through, if each step agrees with the solution and the separate checker accepts its proof.
pub fn checked_walkthrough(puzzle: &Puzzle) -> Result<Walkthrough, String> {
    let walkthrough = puzzle.walkthrough();
    let is_true = |candidate: &Candidate| puzzle.solution().get(candidate.cell) == Some(candidate.digit);
    for step in &walkthrough.steps {
        if !step.placement().iter().all(is_true)
            || step.eliminations().iter().any(is_true)
            || step.replay(puzzle).is_err()
        {
            return Err(format!("unsound in {}: {}", puzzle.setup(), step.explanation()));
        }
    }
    Ok(walkthrough)
}
