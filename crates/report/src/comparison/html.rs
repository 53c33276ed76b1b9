//! A comparison's `report.html`. Its size follows the number of figures, and not of devices.

use std::io::{self, Write};

use askama::Template;
use gpuvet_judge::ExitStatus;
use gpuvet_judge::comparison::{Comparison, HardwareGroup, Spread};
use gpuvet_model::counted;
use indexmap::IndexMap;

use super::wording::{COLUMNS, cells, concern, conclusion, missing, origin, scope};
use crate::plots::{self, Picture};
use crate::wording::one_line;

/// The lines about single nodes are shared out among the named nodes, but each keeps its first.
const LINES: usize = 3000;
/// A longer picture stays folded unless it names somebody.
const UNFOLDED_ROWS: usize = 12;

#[derive(Template)]
#[template(path = "comparison.html")]
struct Page<'a> {
    comparison: &'a Comparison<'a>,
    passed: bool,
    lines_of_a_node: usize,
    groups: Vec<(&'a HardwareGroup<'a>, Vec<Family>)>,
}

struct Family {
    picture: Picture,
    outliers: usize,
    unfolded: bool,
}

pub fn write(comparison: &Comparison, out: &mut dyn Write) -> io::Result<()> {
    Page {
        comparison,
        passed: comparison.exit_status() == ExitStatus::AsExpected,
        lines_of_a_node: LINES.div_ceil(comparison.named_nodes().count().max(1)),
        groups: comparison.groups.iter().map(|group| (group, families(group))).collect(),
    }
    .write_into(out)
}

fn families(group: &HardwareGroup) -> Vec<Family> {
    let mut by_family: IndexMap<&str, Vec<&Spread>> = IndexMap::new();
    group.spreads.iter().for_each(|spread| by_family.entry(spread.case.family()).or_default().push(spread));
    let family = |(name, spreads): (&str, Vec<&Spread>)| {
        let outliers = spreads.iter().map(|spread| spread.outliers.len()).sum();
        let picture = Picture { caption: one_line(name), svg: plots::spread(&spreads) };
        Family { picture, outliers, unfolded: outliers > 0 || spreads.len() <= UNFOLDED_ROWS }
    };
    by_family.into_iter().map(family).collect()
}
