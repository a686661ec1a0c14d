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

    /// The one chosen kind with another added to it, or taken from it, if such puzzles are made.
    pub fn combined_with(&self, kind: Rules) -> Option<Self> {
        let own = self.first().rules;
        let mix = if own.include(kind) { own.less(kind) } else { own.and(kind) };
        let choice = Self { kinds: vec![mix], sizes: self.sizes.clone() };
        Size::GENERATED.iter().any(|&size| choice.offers(size)).then_some(choice)
    }

    pub fn choose_size(&mut self, size: Size, several: bool) {
        choose(&mut self.sizes, size, several);
    }

    /// Whether any chosen kind is made in a size.
    pub fn offers(&self, size: Size) -> bool {
        self.kinds.iter().any(|&kind| Variant::new(kind, size).refusal().is_none())
    }

    /// Each kind in each size, the smallest first. A kind that has none of the sizes comes in its nearest. Never empty.
    pub fn variants(&self) -> Vec<Variant> {
        let (mut variants, mut kinds) = (Vec::new(), self.kinds.clone());
        kinds.sort_by_key(|kind| Rules::GENERATED.iter().take_while(|&other| other != kind).count());
        for &size in Size::GENERATED.iter().filter(|size| self.sizes.contains(size)) {
            for &kind in &kinds {
                let is_made_in = |&size: &Size| Variant::new(kind, size).refusal().is_none();
                let made = || Size::GENERATED.iter().copied().filter(is_made_in);
                let nearest = made().find(|&other| other >= size).or_else(|| made().next_back());
                let nearest = nearest.filter(|&other| other == size || !self.sizes.iter().any(is_made_in));
                let variant = nearest.map(|size| Variant::new(kind, size));
                variants.extend(variant.filter(|variant| !variants.contains(variant)));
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
    fn kinds_are_combined_as_far_as_they_have_a_grid() {
        let kind = |word: &str| word.parse().unwrap();
        let mut choice = KindChoice { kinds: vec![kind("anti-knight")], sizes: vec![Size::Six] };
        choice = choice.combined_with(kind("anti-king")).unwrap();
        assert_eq!(choice.first().to_string(), "Anti-knight + Anti-king 9×9");
        assert_eq!(choice.combined_with(Rules::DIAGONAL), None);
        assert_eq!(choice.combined_with(kind("anti-knight")).unwrap().first().to_string(), "Anti-king 6×6");
    }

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
        choice = KindChoice { kinds: vec![Rules::KILLER], sizes: vec![Size::Twelve, Size::Sixteen] };
        assert_eq!(names(&choice), ["Killer 9×9"]);
    }
}
