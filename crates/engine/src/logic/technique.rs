use serde::{Deserialize, Serialize};
use std::fmt;

macro_rules! techniques {
    ($($variant:ident $number:literal $slug:literal $name:literal,)*) => {
        /// A named way to make a deduction.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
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

            /// Seeds its exercises, so it stays the same wherever the technique is moved.
            pub(crate) const fn number(self) -> u64 {
                match self {
                    $(Self::$variant => $number,)*
                }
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

// Up to `Guess`, in the order of teaching. A new one takes the next free number.
techniques! {
    LastCell 0 "last-cell" "Last cell",
    HiddenSingle 1 "hidden-single" "Hidden single",
    NakedSingle 2 "naked-single" "Naked single",
    Pointing 3 "pointing" "Pointing",
    Claiming 4 "claiming" "Claiming",
    NakedPair 5 "naked-pair" "Naked pair",
    HiddenPair 6 "hidden-pair" "Hidden pair",
    NakedTriple 7 "naked-triple" "Naked triple",
    HiddenTriple 8 "hidden-triple" "Hidden triple",
    XWing 9 "x-wing" "X-Wing",
    Swordfish 10 "swordfish" "Swordfish",
    RemotePair 50 "remote-pair" "Remote pair",
    Skyscraper 11 "skyscraper" "Skyscraper",
    TwoStringKite 12 "two-string-kite" "Two-String Kite",
    TurbotFish 13 "turbot-fish" "Turbot fish",
    EmptyRectangle 14 "empty-rectangle" "Empty Rectangle",
    XyWing 15 "xy-wing" "XY-Wing",
    XyzWing 16 "xyz-wing" "XYZ-Wing",
    FinnedXWing 17 "finned-x-wing" "Finned X-Wing",
    GroupedTurbot 18 "grouped-turbot" "Grouped turbot",
    WWing 19 "w-wing" "W-Wing",
    UniqueRectangle 20 "unique-rectangle" "Unique rectangle",
    UniqueLoop 21 "unique-loop" "Unique loop",
    AvoidableRectangle 51 "avoidable-rectangle" "Avoidable rectangle",
    SimpleColouring 52 "simple-colouring" "Simple colouring",
    NakedQuad 22 "naked-quad" "Naked quad",
    HiddenQuad 23 "hidden-quad" "Hidden quad",
    Jellyfish 24 "jellyfish" "Jellyfish",
    FinnedSwordfish 25 "finned-swordfish" "Finned Swordfish",
    FinnedJellyfish 26 "finned-jellyfish" "Finned Jellyfish",
    Bug 27 "bug" "BUG",
    HiddenRectangle 53 "hidden-rectangle" "Hidden rectangle",
    SueDeCoq 54 "sue-de-coq" "Sue de Coq",
    WxyzWing 28 "wxyz-wing" "WXYZ-Wing",
    XChain 29 "x-chain" "X-chain",
    XyChain 30 "xy-chain" "XY-chain",
    VwxyzWing 31 "vwxyz-wing" "VWXYZ-Wing",
    AlternatingChain 32 "alternating-inference-chain" "Alternating inference chain",
    GroupedChain 55 "grouped-chain" "Grouped chain",
    AlsXz 33 "als-xz" "ALS-XZ",
    AlsXyWing 56 "als-xy-wing" "ALS-XY-Wing",
    Nishio 34 "nishio" "Nishio",
    ForcingChain 35 "forcing-chain" "Forcing chain",
    ForcingNet 36 "forcing-net" "Forcing net",
    PatternNet 57 "net-with-patterns" "Net with patterns",
    NestedNet 58 "nested-net" "Nested net",
    Guess 37 "guess" "Guess",
    DirectPointing 38 "direct-pointing" "Direct pointing",
    DirectClaiming 39 "direct-claiming" "Direct claiming",
    DirectHiddenPair 40 "direct-hidden-pair" "Direct hidden pair",
    DirectHiddenTriple 41 "direct-hidden-triple" "Direct hidden triple",
    CommonPeer 42 "common-peer" "Common peer",
    LawOfLeftovers 43 "law-of-leftovers" "Law of leftovers",
    CageRemainder 44 "cage-remainder" "Cage remainder",
    CageCombination 45 "cage-combination" "Cage combination",
    RuleOf45 46 "rule-of-45" "Rule of 45",
    LockedInCage 47 "locked-in-cage" "Locked in a cage",
    InniesAndOuties 48 "innies-and-outies" "Innies and outies",
    InnieOutieDifference 49 "innie-outie-difference" "Innie–outie difference",
    ClueSingle 60 "clue-single" "Last digit by a clue",
    ThermoBounds 61 "thermo-bounds" "Thermometer bounds",
    HighsAndLows 62 "highs-and-lows" "Highs and lows",
    RenbanRuns 63 "renban-runs" "Renban runs",
    BetweenBounds 64 "between-bounds" "Between the circles",
    QuadrupleDigits 65 "quadruple-digits" "Digits of a quadruple",
    SandwichRoom 66 "sandwich-room" "Room for a sandwich",
    PartnerDigits 67 "partner-digits" "Partner digits",
    SumBounds 68 "sum-bounds" "Least and greatest sum",
    ClueLimits 59 "clue-limits" "Limits of a clue",
    RequiredDigit 69 "required-digit" "Required digit",
    ClueTrial 70 "clue-trial" "Breaking a clue",
    ClueChain 71 "clue-chain" "Chain through clues",
}

impl Technique {
    /// The techniques that hints and walk-throughs of classic puzzles use, simplest first.
    pub fn taught() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().take_while(|&technique| technique != Self::Guess)
    }

    /// The further techniques of diagonal, jigsaw and Killer puzzles, and of other variants.
    pub fn taught_for_kinds() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.iter().copied().skip_while(|&technique| technique != Self::CommonPeer)
    }

    /// Whether it reasons from the sums of cages.
    pub fn is_about_sums(self) -> bool {
        (Self::CageRemainder..=Self::InnieOutieDifference).contains(&self)
    }

    /// Whether there is a lesson on it.
    pub fn is_taught(self) -> bool {
        Self::taught().chain(Self::taught_for_kinds()).any(|taught| taught == self)
    }

    /// The technique whose [`Technique::slug`] this is.
    pub fn from_slug(slug: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.slug() == slug)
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
