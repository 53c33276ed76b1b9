//! A file's last line, by which a later command knows that gpuvet wrote the file and that nobody has edited it.

use std::io::{self, ErrorKind};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::output::at;
use crate::{OutputError, write_whole};

/// The text before and after the digest.
pub struct Seal(&'static str, &'static str);

impl Seal {
    pub const PLAN: Self = Self("\n\n<!-- written by gpuvet plan: ", " -->\n");
    pub const PROGRAM: Self = Self("\n// written by gpuvet repro: ", "\n");

    fn of(&self, text: &[u8]) -> String {
        format!("{}{:x}{}", self.0, Sha256::digest(text), self.1)
    }

    pub fn check_replaceable(&self, path: &Path) -> Result<(), OutputError> {
        let is_sealed = |bytes: Vec<u8>| {
            let (text, end) = bytes.split_at(bytes.len().saturating_sub(self.of(b"").len()));
            end == self.of(text).as_bytes()
        };
        let problem = match path.symlink_metadata() {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(()),
            Err(error) => error,
            Ok(metadata) if metadata.is_file() && is_sealed(std::fs::read(path).map_err(at(path))?) => return Ok(()),
            Ok(_) => io::Error::other("it exists, and is not as gpuvet wrote it; move it, or give another --out"),
        };
        Err(at(path)(problem))
    }

    pub fn write(&self, path: &Path, text: &str) -> Result<(), OutputError> {
        write_whole(path, |file| write!(file, "{text}{}", self.of(text.as_bytes())))
    }
}
