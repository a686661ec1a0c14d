//! Colour. Marks know only greys, and a pair of tones says what those become.

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

pub(crate) const BLACK: Colour = [0; 3];
pub(crate) const WHITE: Colour = [u8::MAX; 3];

/// What black becomes, and what white does. A grey lies between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Tones(pub Colour, pub Colour);

impl Tones {
    pub const GREYS: Self = Self(BLACK, WHITE);

    pub fn of(self, grey: f32) -> Colour {
        std::array::from_fn(|part| {
            let (ink, paper) = (f32::from(self.0[part]), f32::from(self.1[part]));
            (ink + (paper - ink) * grey) as u8
        })
    }
}
