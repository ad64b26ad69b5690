//! Turns the English catalogue into the module `words::msg` and the built-in English words, and
//! lists the languages that can be chosen.

use std::{env, error::Error, fs, path::PathBuf};

use mulberry_catalogue::{Catalogue, translation_codes};

fn main() -> Result<(), Box<dyn Error>> {
    // The catalogue is compiled into its crate, so a change to it runs this script again.
    println!("cargo::rerun-if-changed=build.rs");
    let (catalogue, out) = (Catalogue::english()?, PathBuf::from(env::var("OUT_DIR")?));
    fs::write(out.join("msg.rs"), catalogue.to_rust())?;
    fs::write(out.join("english.json"), catalogue.to_json())?;
    let choices = Vec::from_iter(["auto", "en"].into_iter().chain(translation_codes()));
    fs::write(out.join("languages.rs"), format!("&{choices:?}"))?;
    Ok(())
}
