//! Opens a stored file, and tells its format.

use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use gpuvet_model::FORMAT;
use serde::Deserialize;

use super::ReadError;

const MAX_FILE_GIBIBYTES: u64 = 16;

#[derive(Deserialize)]
pub struct Version {
    format: u32,
}

pub fn known(format: u32) -> Result<(), ReadError> {
    if format > FORMAT { Err(ReadError::NewerFormat(format)) } else { Ok(()) }
}

/// Refuses a text that names a newer format, whatever else it holds.
pub fn known_if_named(version: serde_json::Result<Version>) -> Result<(), ReadError> {
    version.map_or(Ok(()), |Version { format }| known(format))
}

pub fn open(path: &Path) -> Result<impl BufRead, ReadError> {
    let file = File::open(path).map_err(ReadError::Unreadable)?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > MAX_FILE_GIBIBYTES << 30) {
        return Err(ReadError::Unreadable(io::Error::other(format!("it is larger than {MAX_FILE_GIBIBYTES} GiB"))));
    }
    Ok(BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file)))
}
