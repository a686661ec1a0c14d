use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! techniques {
    ($($variant:ident $slug:literal $name:literal,)*) => {
        /// A named way to make a deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            /// Every technique, those that only the rating uses included.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The word that stands for it in links and stored data: `xy-wing`.
            pub fn slug(self) -> String {
                match self {
                    $(Self::$variant => $slug,)*
                }
                .to_owned()
            }

            /// The name that solvers use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// Up to `Guess`, in the order of teaching. A seed's practice position depends on a technique's place, so new ones go last.
techniques! {
    LastCell "last-cell" "Last cell",
    HiddenSingle "hidden-single" "Hidden single",
    NakedSingle "naked-single" "Naked single",
    Pointing "pointing" "Pointing",
    Claiming "claiming" "Claiming",
    NakedPair "naked-pair" "Naked pair",
    HiddenPair "hidden-pair" "Hidden pair",
    NakedTriple "naked-triple" "Naked triple",
    HiddenTriple "hidden-triple" "Hidden triple",
    XWing "x-wing" "X-Wing",
    Swordfish "swordfish" "Swordfish",
    Skyscraper "skyscraper" "Skyscraper",
    TwoStringKite "two-string-kite" "Two-String Kite",
    TurbotFish "turbot-fish" "Turbot fish",
    EmptyRectangle "empty-rectangle" "Empty Rectangle",
    XyWing "xy-wing" "XY-Wing",
    XyzWing "xyz-wing" "XYZ-Wing",
    FinnedXWing "finned-x-wing" "Finned X-Wing",
    GroupedTurbot "grouped-turbot" "Grouped turbot",
    WWing "w-wing" "W-Wing",
    UniqueRectangle "unique-rectangle" "Unique rectangle",
    UniqueLoop "unique-loop" "Unique loop",
    NakedQuad "naked-quad" "Naked quad",
    HiddenQuad "hidden-quad" "Hidden quad",
    Jellyfish "jellyfish" "Jellyfish",
    FinnedSwordfish "finned-swordfish" "Finned Swordfish",
    FinnedJellyfish "finned-jellyfish" "Finned Jellyfish",
    Bug "bug" "BUG",
    WxyzWing "wxyz-wing" "WXYZ-Wing",
    XChain "x-chain" "X-chain",
    XyChain "xy-chain" "XY-chain",
    VwxyzWing "vwxyz-wing" "VWXYZ-Wing",
    AlternatingChain "alternating-inference-chain" "Alternating inference chain",
    AlsXz "als-xz" "ALS-XZ",
    Nishio "nishio" "Nishio",
    ForcingChain "forcing-chain" "Forcing chain",
    ForcingNet "forcing-net" "Forcing net",
    Guess "guess" "Guess",
    DirectPointing "direct-pointing" "Direct pointing",
    DirectClaiming "direct-claiming" "Direct claiming",
    DirectHiddenPair "direct-hidden-pair" "Direct hidden pair",
    DirectHiddenTriple "direct-hidden-triple" "Direct hidden triple",
    CommonPeer "common-peer" "Common peer",
    LawOfLeftovers "law-of-leftovers" "Law of leftovers",
    CageRemainder "cage-remainder" "Cage remainder",
    CageCombination "cage-combination" "Cage combination",
    RuleOf45 "rule-of-45" "Rule of 45",
    LockedInCage "locked-in-cage" "Locked in a cage",
    InniesAndOuties "innies-and-outies" "Innies and outies",
    InnieOutieDifference "innie-outie-difference" "Innie–outie difference",
    RemotePair "remote-pair" "Remote pair",
    AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle",
    SimpleColouring "simple-colouring" "Simple colouring",
    HiddenRectangle "hidden-rectangle" "Hidden rectangle",
    SueDeCoq "sue-de-coq" "Sue de Coq",
    GroupedChain "grouped-chain" "Grouped chain",
    AlsXyWing "als-xy-wing" "ALS-XY-Wing",
    PatternNet "net-with-patterns" "Net with patterns",
    NestedNet "nested-net" "Nested net",
}

impl Technique {
    /// The techniques that hints and walk-throughs of classic puzzles use, simplest first.
    pub fn taught() -> impl Iterator<Item = Self> + Clone {
        let first = Self::ALL.iter().copied().take_while(|&technique| technique != Self::Guess);
        first.flat_map(|technique| std::iter::once(technique).chain(technique.taught_next().iter().copied()))
    }

    /// Those from the end of the list that are taught right after this one.
    const fn taught_next(self) -> &'static [Self] {
        match self {
            Self::Swordfish => &[Self::RemotePair],
            Self::UniqueLoop => &[Self::AvoidableRectangle, Self::SimpleColouring],
            Self::Bug => &[Self::HiddenRectangle, Self::SueDeCoq],
            Self::AlternatingChain => &[Self::GroupedChain],
            Self::AlsXz => &[Self::AlsXyWing],
            Self::ForcingNet => &[Self::PatternNet, Self::NestedNet],
            _ => &[],
        }
    }

    /// Those that they use for other kinds of puzzle too.
    pub fn taught_for_kinds() -> impl Iterator<Item = Self> + Clone {
        Self::ALL
            .iter()
            .copied()
            .filter(|technique| (Self::CommonPeer..=Self::InnieOutieDifference).contains(technique))
    }

    /// Whether it reasons from the sums of cages.
    pub fn is_about_sums(self) -> bool {
        (Self::CageRemainder..=Self::InnieOutieDifference).contains(&self)
    }

    /// The taught technique whose [`Technique::slug`] this is.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::taught().chain(Self::taught_for_kinds()).find(|technique| technique.slug() == slug)
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(ninefold_text::by_id(&format!("technique-{}", self.slug())).as_deref().unwrap_or(self.name()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_catalogue_names_every_technique() {
        for technique in Technique::ALL {
            assert_eq!(ninefold_text::by_id(&format!("technique-{}", technique.slug())).unwrap(), technique.name());
        }
    }
}
