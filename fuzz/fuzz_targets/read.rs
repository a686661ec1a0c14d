#![no_main]

use ninefold_engine::text::scan;

// Any text gives at least one grid or message, and each points at a line.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let results = scan(text);
    assert!(!results.is_empty());
    for result in results {
        assert!(result.map_or_else(|error| error.line >= 1 && !error.to_string().is_empty(), |found| found.line >= 1));
    }
});
