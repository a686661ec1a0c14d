/// A stable insertion sort, for lists that are short or nearly sorted. The standard one adds 6 KB to the page for each type.
pub(crate) fn sort_by<T>(items: &mut [T], is_before: impl Fn(&T, &T) -> bool) {
    for mut place in 1..items.len() {
        while place > 0 && is_before(&items[place], &items[place - 1]) {
            items.swap(place, place - 1);
            place -= 1;
        }
    }
}
