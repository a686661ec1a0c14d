#![no_main]

use ninefold_engine::text::scan;

const LINKS: [&str; 3] =
    ["https://f-puzzles.com/?load=", "https://sudokupad.app/scl", "https://sudokumaker.app/?puzzle="];

// A packed link hardly survives a change, so here the text is changed before it is packed. What is read from it can be
// drawn, searched and passed on.
libfuzzer_sys::fuzz_target!(|text: &str| {
    let packed = lz_str::compress_to_base64(text);
    let links = LINKS.map(|start| format!("{start}{packed}"));
    let of_solver = format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={text}");
    for setup in links.iter().chain([&of_solver]).flat_map(|link| scan(link)).flatten().map(|found| found.setup()) {
        assert!(!setup.layout().drawing().is_empty());
        _ = setup.prove_within(20);
        assert_eq!(setup.to_string().parse(), Ok(setup));
    }
});
