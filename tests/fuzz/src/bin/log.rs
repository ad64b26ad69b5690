//! Any bytes are refused as a log, or are reported and drawn.
#![no_main]

use std::{ffi::OsString, fs};

const FORMATS: [&str; 4] = ["table", "markdown", "json", "csv"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let folder = tempfile::tempdir().unwrap();
    let (log, chart) = (folder.path().join("log.csv"), folder.path().join("chart.svg"));
    fs::write(&log, bytes).unwrap();
    let format = FORMATS[bytes.len() % FORMATS.len()];
    let words = ["bakery", "report", "--format", format, "--chart"].map(OsString::from);
    mulberry_lab::run(words.into_iter().chain([chart.into(), log.into()]));
});
