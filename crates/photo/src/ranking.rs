/// The value with `rank` greater ones, or 0 if there are too few.
pub fn ranked(mut values: Vec<f32>, rank: usize) -> f32 {
    let Some(from_least) = values.len().checked_sub(rank + 1) else { return 0.0 };
    *values.select_nth_unstable_by(from_least, f32::total_cmp).1
}

pub fn median(values: &[f32]) -> f32 {
    ranked(values.to_vec(), values.len() / 2)
}
