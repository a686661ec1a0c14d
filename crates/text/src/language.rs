use crate::{TAGS, UniversalText, t};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use std::{cell::Cell, fmt, str::FromStr};

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that Ninefold has words in. It parses from a tag, and displays as its own name for itself.
///
/// ```
/// # use ninefold_text::Language;
/// let language: Language = "pt".parse()?;
/// assert_eq!((language.tag(), language.to_string()), ("pt-BR", "Português (Brasil)".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

/// The tag is of no [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl Language {
    /// The default.
    pub const ENGLISH: Self = Self(0);

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..TAGS.len() as u8).map(Self)
    }

    /// Its tag, such as `de` or `pt-BR`.
    pub fn tag(self) -> &'static str {
        TAGS[self.index()]
    }

    /// Runs `work` with every step, name and error that it words on this thread in this language.
    pub fn speak<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Language);

        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }

        let _on_drop = Restore(CURRENT.replace(self));
        work()
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// The language that this thread words messages in.
pub fn language() -> Language {
    CURRENT.get()
}

/// Changes that, outside any [`Language::speak`].
pub fn set_language(language: Language) {
    CURRENT.set(language);
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// Takes `de-AT` or `de_AT.UTF-8` as `de`, unless that region has a file of its own.
    fn from_str(tag: &str) -> Result<Self, UnknownLanguage> {
        fn parts(tag: &str) -> impl Iterator<Item = String> {
            tag.trim().split(['-', '_', '.']).map(str::to_ascii_lowercase)
        }
        let sharing = |count| Self::all().find(|known| parts(known.tag()).take(count).eq(parts(tag).take(count)));
        sharing(2).or_else(|| sharing(1)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.speak(|| t(UniversalText::Language)))
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "use one of {}", TAGS.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.tag().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
