pub mod check;
pub mod compare;
pub mod doctor;
pub mod expect;
pub mod explain;
pub mod fabric;
pub mod list;
pub mod manuals;
pub mod plan;
pub mod repro;
pub mod run;
pub mod stored;
pub mod symbols;

use std::path::Path;

use anyhow::{Context, Result};
use gpuvet_judge::StoredRun;

fn read_baseline(path: Option<&Path>) -> Result<Option<StoredRun>> {
    path.map(|path| StoredRun::read(path).with_context(|| format!("--baseline {}", path.display()))).transpose()
}
