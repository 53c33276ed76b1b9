//! A comparison on one screen or two.

use std::collections::HashMap;
use std::fmt::{self, Write};

use console::{Style, style};
use gpuvet_judge::ExitStatus;
use gpuvet_judge::comparison::{Comparison, Matter, Row};
use gpuvet_model::counted;

use super::wording::{self, COLUMNS, cells, conclusion, origin, scope};
use crate::wording::one_line;

const ROWS: usize = 20;
const NODES: usize = 15;
const CONCERNS_OF_A_NODE: usize = 3;
const LIST_ITEMS: usize = 10;

pub fn summary(comparison: &Comparison) -> String {
    let mut text = String::new();
    write_summary(&mut text, comparison).expect("a string takes any text");
    text
}

fn write_summary(out: &mut String, comparison: &Comparison) -> fmt::Result {
    let has_table = !comparison.side_by_side.is_empty();
    if has_table {
        writeln!(out, "A: {}\nB: {}\n", origin(&comparison.runs[0]), origin(&comparison.runs[1]))?;
        write_table(out, &comparison.side_by_side)?;
    }
    for node in comparison.named_nodes().take(NODES) {
        let untold = node.iter().filter(|concern| !(has_table && matches!(concern.matter, Matter::Regression { .. })));
        write_list(out, &one_line(node[0].host), untold.map(wording::concern), CONCERNS_OF_A_NODE)?;
    }
    if let further @ 1.. = comparison.named_nodes().skip(NODES).count() {
        writeln!(out, "and {} in the reports\n", counted(further, "more node"))?;
    }
    write_list(out, "No report", comparison.missing.iter().map(wording::missing), LIST_ITEMS)?;
    write_list(out, "Not compared", comparison.notes.iter().map(|note| one_line(note)), LIST_ITEMS)?;
    let colour =
        if comparison.exit_status() == ExitStatus::AsExpected { Style::new().green() } else { Style::new().red() };
    writeln!(out, "{} ({})", colour.bold().apply_to(conclusion(comparison)), scope(comparison))
}

/// What is worse comes first. Then come the figures that stand alone, before those of long sweeps.
fn write_table(out: &mut String, rows: &[Row]) -> fmt::Result {
    let mut family_sizes: HashMap<&str, usize> = HashMap::new();
    rows.iter().for_each(|row| *family_sizes.entry(row.figure.case.family()).or_default() += 1);
    let mut chosen: Vec<&Row> = rows.iter().collect();
    chosen.sort_by_key(|row| (row.worse.is_none(), family_sizes[row.figure.case.family()]));
    let (shown, further) = chosen.split_at(chosen.len().min(ROWS));
    let lines: Vec<_> = [COLUMNS.map(String::from)].into_iter().chain(shown.iter().map(|row| cells(row))).collect();
    let [w0, w1, w2, w3, w4] =
        std::array::from_fn(|column| lines.iter().map(|line| line[column].len()).max().unwrap_or(0));
    for [device, figure, first, second, change, worse] in &lines {
        let line = format!("{device:w0$}  {figure:w1$}  {first:>w2$}  {second:>w3$}  {change:>w4$}  {worse}");
        writeln!(
            out,
            "{}",
            if worse.is_empty() { Style::new() } else { Style::new().red() }.apply_to(line.trim_end())
        )?;
    }
    if !further.is_empty() {
        let worse = further.iter().filter(|row| row.worse.is_some()).count();
        writeln!(out, "and {} in the reports, {worse} of them worse", counted(further.len(), "more figure"))?;
    }
    writeln!(out)
}

fn write_list(out: &mut String, title: &str, mut items: impl Iterator<Item = String>, most: usize) -> fmt::Result {
    let shown: String =
        items.by_ref().take(most).map(|item| crate::Width::of_stdout().prose(&format!("  {item}\n"))).collect();
    match items.count() {
        _ if shown.is_empty() => Ok(()),
        0 => writeln!(out, "{}\n{shown}", style(title).bold()),
        further => writeln!(out, "{}\n{shown}  and {further} more\n", style(title).bold()),
    }
}
