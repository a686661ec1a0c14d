//! Prints a generated part of the site. `scripts/lib/package-site` runs it.

mod licences;

fn main() -> anyhow::Result<()> {
    match std::env::args().nth(1).as_deref() {
        Some("licences") => print!("{}", licences::notices()?),
        _ => anyhow::bail!("usage: ninefold-site licences"),
    }
    Ok(())
}
