//! Sorting and selecting by numbers that have fractions.

/// The value with `rank` greater ones, or 0 if there are too few.
pub fn ranked(mut values: Vec<f32>, rank: usize) -> f32 {
    let Some(from_least) = values.len().checked_sub(rank + 1) else { return 0.0 };
    *values.select_nth_unstable_by(from_least, f32::total_cmp).1
}

pub fn median(values: &[f32]) -> f32 {
    ranked(values.to_vec(), values.len() / 2)
}

/// The items with the greatest `worth` first. Equals keep their order.
pub fn best_first<T>(items: Vec<T>, worth: impl Fn(&T) -> f32) -> Vec<T> {
    let mut ranked: Vec<_> = items.into_iter().map(|item| (worth(&item), item)).collect();
    ranked.sort_by(|(a, _), (b, _)| b.total_cmp(a));
    ranked.into_iter().map(|(_, item)| item).collect()
}
