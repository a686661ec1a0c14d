//! The controls and surfaces that all pages are made of.

mod button;
mod dialog;
mod facts;
mod fields;
mod fold;
mod icon;
mod keypad;
mod link;
mod notice;
mod pager;
mod part;
mod stepper;
mod waiting;

pub use button::{Button, Card, IconButton, Kind};
pub use dialog::{Dialog, NoticeArea};
pub use facts::Fact;
pub use fields::{Checkbox, ChoiceList, FileButton, Select, Slider, TextArea, TextField};
pub use fold::Fold;
pub use icon::{Glyph, Icon};
pub use keypad::Keypad;
pub use link::Link;
pub use notice::{Notice, Tone, reveal};
pub use pager::Pager;
pub(crate) use part::part;
pub use part::{Lazy, Part, prefetch};
pub use stepper::Stepper;
pub use waiting::Waiting;
