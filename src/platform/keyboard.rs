use web_sys::KeyboardEvent;

/// A key press, as plain data.
#[derive(Clone, Debug, Default)]
pub struct Keystroke {
    /// What the key means in the user's layout.
    pub key: String,
    /// Where the key is.
    pub code: String,
    pub shift: bool,
    /// Ctrl, or Command on a Mac.
    pub control: bool,
    pub alt: bool,
    pub num_lock: bool,
}

impl From<&KeyboardEvent> for Keystroke {
    fn from(event: &KeyboardEvent) -> Self {
        Self {
            key: event.key(),
            code: event.code(),
            shift: event.shift_key(),
            control: event.ctrl_key() || event.meta_key(),
            alt: event.alt_key(),
            num_lock: event.get_modifier_state("NumLock"),
        }
    }
}
