//! wasm-bindgen's own library, with the few flags that Ninefold's build passes. Its makers' command also holds a web
//! server and a client for running tests, and so takes more than twice as long to compile.

use anyhow::{Result, bail, ensure};
use pico_args::Arguments;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let mut flags = Arguments::from_env();
    if flags.contains("--version") {
        println!("wasm-bindgen {}", wasm_bindgen_shared::version());
        return Ok(());
    }
    let mut bindgen = Bindgen::new();
    match &*flags.value_from_str::<_, String>("--target")? {
        "web" => bindgen.web(true)?,
        "no-modules" => bindgen.no_modules(true)?,
        other => bail!("--target {other} needs the whole of wasm-bindgen-cli"),
    };
    bindgen.typescript(!flags.contains("--no-typescript")).keep_lld_exports(flags.contains("--keep-lld-exports"));
    if let Some(name) = flags.opt_value_from_str::<_, String>("--out-name")? {
        bindgen.out_name(&name);
    }
    let folder: String = flags.value_from_str("--out-dir")?;
    let rest = flags.finish();
    ensure!(rest.len() == 1, "expected one module, and no other flag, but got {rest:?}");
    bindgen.input_path(&rest[0]).omit_default_module_path(false).generate(folder)
}
