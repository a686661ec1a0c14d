use ninefold_engine::{Rules, Size, Variant};

/// The kinds and the sizes that were chosen. A size stays chosen while a kind that lacks it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KindChoice {
    pub kinds: Vec<Rules>,
    pub sizes: Vec<Size>,
}

impl Default for KindChoice {
    fn default() -> Self {
        Variant::CLASSIC.into()
    }
}

impl From<Variant> for KindChoice {
    fn from(variant: Variant) -> Self {
        Self { kinds: vec![variant.rules], sizes: vec![variant.size] }
    }
}

/// Adds an item or takes it away, but never the last. Without `several`, it takes the others' place.
fn choose<T: PartialEq>(chosen: &mut Vec<T>, item: T, several: bool) {
    if !several {
        *chosen = vec![item];
    } else if !chosen.contains(&item) {
        chosen.push(item);
    } else if chosen.len() > 1 {
        chosen.retain(|other| *other != item);
    }
}

impl KindChoice {
    pub fn choose_kind(&mut self, kind: Rules, several: bool) {
        choose(&mut self.kinds, kind, several);
    }

    pub fn choose_size(&mut self, size: Size, several: bool) {
        choose(&mut self.sizes, size, several);
    }

    /// Whether any chosen kind is made in a size.
    pub fn offers(&self, size: Size) -> bool {
        Variant::generated().any(|variant| variant.size == size && self.kinds.contains(&variant.rules))
    }

    /// Each kind in each size, the smallest first. A kind that has none of the sizes comes in its nearest. Never empty.
    pub fn variants(&self) -> Vec<Variant> {
        let mut variants = Vec::new();
        for &size in Size::GENERATED.iter().filter(|size| self.sizes.contains(size)) {
            for &kind in Rules::GENERATED.iter().filter(|kind| self.kinds.contains(kind)) {
                let has_a_size =
                    Variant::generated().any(|other| other.rules == kind && self.sizes.contains(&other.size));
                let nearest = Variant::new(kind, size).nearest_generated();
                variants.extend((nearest.size == size || !has_a_size).then_some(nearest));
            }
        }
        if variants.is_empty() { vec![Variant::CLASSIC] } else { variants }
    }

    pub fn first(&self) -> Variant {
        self.variants()[0]
    }

    pub fn is_mixed(&self) -> bool {
        self.kinds.len() > 1 || self.sizes.len() > 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_size_stays_chosen_through_a_kind_that_lacks_it() {
        let names = |choice: &KindChoice| choice.variants().iter().map(Variant::to_string).collect::<Vec<_>>();
        let mut choice = KindChoice::default();
        choice.choose_size(Size::Four, false);
        choice.choose_kind(Rules::KILLER, false);
        assert_eq!((names(&choice), choice.offers(Size::Four)), (vec!["Killer 6×6".to_owned()], false));
        choice.choose_kind(Rules::CLASSIC, true);
        choice.choose_size(Size::Nine, true);
        assert_eq!(names(&choice), ["Classic 4×4", "Classic 9×9", "Killer 9×9"]);
        [Rules::KILLER, Rules::CLASSIC].into_iter().for_each(|kind| choice.choose_kind(kind, true));
        assert_eq!(names(&choice), ["Classic 4×4", "Classic 9×9"]);
    }
}
