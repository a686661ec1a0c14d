//! Cuts the app's WebAssembly into a first download and the parts that `part!` marks. That has to
//! come between the compiler and wasm-bindgen, where Trunk has no hook, so Trunk's last two steps
//! are done here.

use crate::{Files, Parts, files_in};
use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::Metadata;
use directories::ProjectDirs;
use std::{env::consts::EXE_SUFFIX, fs, process::Command};
use wasm_split_cli_support::{Options, transform};

const APP: &str = "ninefold-app";
const OPTIMISING: [&str; 4] = ["-Oz", "--enable-bulk-memory", "--enable-simd", "--enable-nontrapping-float-to-int"];

/// Replaces the app's files among `files`.
pub fn split(files: &mut Files, metadata: &Metadata) -> Result<Parts> {
    let module = fs::read(metadata.target_directory.join(format!("wasm32-unknown-unknown/site/{APP}.wasm")))?;
    let folder = tempfile::tempdir()?;
    let (first, glue) = (folder.path().join("first.wasm"), format!("./{APP}.js"));
    let mut options = Options::new(&module);
    (options.output_dir, options.main_out_path) = (folder.path(), &first);
    (options.link_name, options.main_module) = ("./parts.js", &glue);
    let parts = transform(options).map_err(|error| anyhow!("{error:?}"))?;

    let binding = ["--target", "web", "--no-typescript", "--keep-lld-exports", "--out-name", APP, "--out-dir"];
    run(wasm_bindgen(metadata)?.args(binding).arg(folder.path()).arg(&first))?;
    fs::remove_file(first)?;
    for module in parts.split_modules.iter().chain([&folder.path().join(format!("{APP}_bg.wasm"))]) {
        run(wasm_opt()?.args(OPTIMISING).arg(module).arg("-o").arg(module))?;
    }
    files.extend(files_in(folder.path(), "")?);
    Ok(parts.prefetch_map)
}

fn wasm_bindgen(metadata: &Metadata) -> Result<Command> {
    let library = metadata.packages.iter().find(|package| package.name == "wasm-bindgen");
    let version = &library.context("the app does not use wasm-bindgen")?.version;
    Ok(trunks_tool("wasm-bindgen", &format!("wasm-bindgen-{version}")))
}

fn wasm_opt() -> Result<Command> {
    let settings = fs::read_to_string("Trunk.toml")?;
    let version = settings.lines().find_map(|line| line.strip_prefix("wasm_opt = "));
    let version = version.context("Trunk.toml pins no wasm-opt")?.trim_matches('"');
    Ok(trunks_tool("wasm-opt", &format!("wasm-opt-{version}/bin")))
}

/// The program that Trunk has just used: the one that it downloaded into `folder` of its cache, or else that on PATH.
fn trunks_tool(name: &str, folder: &str) -> Command {
    let cache = ProjectDirs::from("dev", "trunkrs", "trunk");
    let downloaded = cache.map(|cache| cache.cache_dir().join(folder).join([name, EXE_SUFFIX].concat()));
    Command::new(downloaded.filter(|path| path.is_file()).unwrap_or_else(|| name.into()))
}

fn run(command: &mut Command) -> Result<()> {
    let output = command.output().with_context(|| format!("{} is not on PATH", command.get_program().display()))?;
    ensure!(output.status.success(), "{command:?} failed: {}", String::from_utf8_lossy(&output.stderr));
    Ok(())
}
