//! Sorting and selecting. Each use of the standard ones with another type would add kilobytes to the download.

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
    let order = descending(items.iter().map(worth).collect());
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    order.into_iter().filter_map(|index| items[index].take()).collect()
}

fn descending(worths: Vec<f32>) -> Vec<usize> {
    let mut order: Vec<_> = (0..worths.len()).collect();
    order.sort_unstable_by(|&a, &b| worths[b].total_cmp(&worths[a]).then(a.cmp(&b)));
    order
}
