//! Sorting and selecting. Each use of a standard sort would add kilobytes to the download.

/// A picture of cloth has ten times as many holes, which would take seconds to put in order.
const MOST_KEPT: usize = 3000;

/// The value with `rank` greater ones, or 0 if there are too few.
pub fn ranked(mut values: Vec<f32>, rank: usize) -> f32 {
    let Some(from_least) = values.len().checked_sub(rank + 1) else { return 0.0 };
    *values.select_nth_unstable_by(from_least, f32::total_cmp).1
}

pub fn median(values: &[f32]) -> f32 {
    ranked(values.to_vec(), values.len() / 2)
}

/// The items with the greatest `worth` first, up to a limit. Equals keep their order.
pub fn best_first<T>(items: Vec<T>, worth: impl Fn(&T) -> f32) -> Vec<T> {
    let mut ranked: Vec<(f32, T)> = Vec::new();
    for item in items {
        let worth = worth(&item);
        ranked.insert(ranked.partition_point(|(other, _)| *other >= worth), (worth, item));
        ranked.truncate(MOST_KEPT);
    }
    ranked.into_iter().map(|(_, item)| item).collect()
}
