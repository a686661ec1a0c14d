//! The macros that `messages.rs` is written in. That file has names and no words, so that rewording a message
//! recompiles nothing.

macro_rules! languages {
    ([$($tag:literal),*]) => {
        pub(crate) const TAGS: [&str; [$($tag),*].len()] = [$($tag),*];

        #[cfg(not(any(feature = "downloaded", all(in_checkout, debug_assertions))))]
        pub(crate) const SOURCES: [&str; TAGS.len()] = [$(include_str!(concat!("../locales/", $tag, ".ftl"))),*];
    };
}

macro_rules! messages {
    ($name:ident $(<$a:lifetime>)? in $group:ident: $($variant:ident $({ $($field:ident: $type:ty),* })?,)*) => {
        /// A message with its arguments. Each variant is named after its id in the catalogue.
        #[derive(Clone, Copy)]
        pub enum $name $(<$a>)? {
            $($variant $({ $($field: $type),* })?,)*
        }

        impl $(<$a>)? crate::Message for $name $(<$a>)? {}

        impl $(<$a>)? From<$name $(<$a>)?> for String {
            fn from(text: $name $(<$a>)?) -> Self {
                crate::t(text)
            }
        }

        impl $(<$a>)? std::fmt::Display for $name $(<$a>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                enum Ordinal {
                    $($variant,)*
                }
                let (place, arguments): (Ordinal, &[crate::Value]) = match self {
                    $(Self::$variant $({ $($field),* })? => (Ordinal::$variant, &[$($($field),*)?]),)*
                };
                crate::words::write(crate::Group::$group, place as usize, arguments, f)
            }
        }
    };
}
