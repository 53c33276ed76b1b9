//! What `gpuvet diff` prints.

use std::fmt::{self, Write};

use crate::wording::one_line;
use console::style;
use gpuvet_judge::difference::{Change, Difference};
use gpuvet_model::{counted, printable};

const LISTED_CHANGES: usize = 30;

/// `is_whole` lifts the limit on each list, and names every case.
pub fn text(differences: &[Difference], is_whole: bool) -> String {
    let mut text = String::new();
    differences
        .iter()
        .try_for_each(|difference| write(&mut text, difference, is_whole))
        .expect("a string takes any text");
    text
}

fn write(out: &mut String, difference: &Difference, is_whole: bool) -> fmt::Result {
    for (side, target) in ["A", "B"].into_iter().zip(difference.targets) {
        writeln!(out, "{} {}", style(side).bold(), printable(&format!("{target}, {}", target.library)))?;
    }
    let [only_first, only_second] = difference.unshared;
    writeln!(out, "{} in both, {only_first} only in A, {only_second} only in B\n", counted(difference.shared, "case"))?;
    let sections = [
        ("Outcomes", &difference.outcomes),
        ("The same outcome for another reason", &difference.findings),
        ("Attributes and statuses", &difference.values),
        ("Timings", &difference.timings),
    ];
    for (title, changes) in sections.into_iter().filter(|(_, changes)| !changes.is_empty()) {
        writeln!(out, "{}", style(title).bold())?;
        let shown = if is_whole { changes.len() } else { changes.len().min(LISTED_CHANGES) };
        changes[..shown].iter().try_for_each(|change| write_change(out, change, is_whole))?;
        if shown < changes.len() {
            writeln!(out, "  and {} with --all", counted(changes.len() - shown, "more change"))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_change(out: &mut String, Change { subject, before, after, cases }: &Change, is_whole: bool) -> fmt::Result {
    let [subject, before, after] = [subject, before, after].map(|text| one_line(text));
    if before.len() + after.len() < 60 {
        writeln!(out, "  {} -> {}  {subject}", style(before).red(), style(after).green())?;
    } else {
        writeln!(out, "  {subject}\n    A {before}\n    B {after}")?;
    }
    let shown = if is_whole { cases.len() } else { 1 };
    let more = if shown < cases.len() { format!(" and {} more", cases.len() - shown) } else { String::new() };
    cases[..shown].iter().try_for_each(|id| writeln!(out, "      {}", style(printable(&format!("{id}{more}"))).dim()))
}
