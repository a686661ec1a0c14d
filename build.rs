//! With `NINEFOLD_SPLIT` set, the app is compiled for `crates/site` to cut it into parts.

use std::env;

fn main() {
    println!("cargo::rerun-if-env-changed=NINEFOLD_SPLIT");
    println!("cargo::rustc-check-cfg=cfg(split)");
    if env::var_os("NINEFOLD_SPLIT").is_some() && env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-cfg=split");
        println!("cargo::rustc-link-arg-bins=--emit-relocs");
    }
}
