// proptest needs an operating system.
#![cfg(not(target_arch = "wasm32"))]

mod backups;
mod batches;
mod browser;
mod codes;
mod frozen;
mod kinds;
mod laws;
mod records;
mod room;
mod tabs;
