use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! techniques {
    ($($variant:ident $name:literal,)*) => {
        /// A named way to make a deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[non_exhaustive]
        pub enum Technique {
            $(#[doc = $name] $variant,)*
        }

        impl Technique {
            const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The name that solvers use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// In the order of teaching. Those from `Guess` on have no lesson.
techniques! {
    LastCell "Last cell",
    HiddenSingle "Hidden single",
    NakedSingle "Naked single",
    Pointing "Pointing",
    Claiming "Claiming",
    NakedPair "Naked pair",
    HiddenPair "Hidden pair",
    NakedTriple "Naked triple",
    HiddenTriple "Hidden triple",
    XWing "X-Wing",
    Swordfish "Swordfish",
    Skyscraper "Skyscraper",
    TwoStringKite "Two-String Kite",
    TurbotFish "Turbot fish",
    EmptyRectangle "Empty Rectangle",
    XyWing "XY-Wing",
    XyzWing "XYZ-Wing",
    FinnedXWing "Finned X-Wing",
    GroupedTurbot "Grouped turbot",
    WWing "W-Wing",
    UniqueRectangle "Unique rectangle",
    UniqueLoop "Unique loop",
    NakedQuad "Naked quad",
    HiddenQuad "Hidden quad",
    Jellyfish "Jellyfish",
    FinnedSwordfish "Finned Swordfish",
    FinnedJellyfish "Finned Jellyfish",
    Bug "BUG",
    WxyzWing "WXYZ-Wing",
    XChain "X-chain",
    XyChain "XY-chain",
    VwxyzWing "VWXYZ-Wing",
    AlternatingChain "Alternating inference chain",
    AlsXz "ALS-XZ",
    Nishio "Nishio",
    ForcingChain "Forcing chain",
    ForcingNet "Forcing net",
    Guess "Guess",
    DirectPointing "Direct pointing",
    DirectClaiming "Direct claiming",
    DirectHiddenPair "Direct hidden pair",
    DirectHiddenTriple "Direct hidden triple",
}

impl Technique {
    /// The techniques that hints and walk-throughs use, simplest first.
    pub fn taught() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().take_while(|&technique| technique != Self::Guess)
    }

    /// The taught technique whose [`Technique::slug`] this is.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::taught().find(|technique| technique.slug() == slug)
    }

    /// The name as it stands in a link: `xy-wing`.
    pub fn slug(self) -> String {
        self.name().to_ascii_lowercase().replace(' ', "-")
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
