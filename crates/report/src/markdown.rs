//! `report.md`: short enough for the summary of a CI job.

use std::fmt::{self, Write};

use gpuvet_judge::{ExitStatus, Run};
use gpuvet_model::{counted, printable};

use crate::health::subject;
use crate::wording::{blocking_calls, conclusion, details, headline, obstacles, sections, tally};

/// GitHub drops a summary of over 1 MiB.
const DETAILED_GROUPS: usize = 20;
const LISTED_GROUPS: usize = 30;
const FIELD_CHARACTERS: usize = 2000;

/// Text that no Markdown reader takes for markup, a link, a mention or the end of a table's cell.
pub fn plain(text: &str) -> String {
    let mut safe = String::new();
    for c in printable(text).chars().take(FIELD_CHARACTERS) {
        match c {
            '\n' => safe.push(' '),
            // GitHub links these even when they are escaped, so a word joiner follows.
            '@' | '#' => safe.extend(['\\', c, '\u{2060}']),
            '.' if safe.get(safe.len().saturating_sub(3)..).is_some_and(|end| end.eq_ignore_ascii_case("www")) => {
                safe.extend(['\u{2060}', c])
            }
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '&' | '|' | '~' | '$' | '!' | ':' => {
                safe.extend(['\\', c])
            }
            _ => safe.push(c),
        }
    }
    safe
}

pub fn summary(run: &Run) -> String {
    let mut text = String::new();
    write(run, &mut text).expect("a string takes any text");
    text
}

fn write(run: &Run, out: &mut String) -> fmt::Result {
    let mark = if run.exit_status() == ExitStatus::AsExpected { "✅" } else { "❌" };
    writeln!(out, "## {mark} gpuvet: {}\n", plain(&conclusion(run)))?;
    obstacles(run).iter().try_for_each(|obstacle| writeln!(out, "> {}\n", plain(obstacle)))?;
    if !run.health.is_empty() {
        writeln!(out, "| GPU | Verdict | Why |\n|---|---|---|")?;
        for health in &run.health {
            let why = health.symptoms.first().map_or("", |symptom| &symptom.evidence);
            writeln!(out, "| {} | {} | {} |", plain(&subject(health)), health.verdict, plain(why))?;
        }
        writeln!(out)?;
    }
    if !run.targets.is_empty() {
        writeln!(out, "| Device | Results | Time |\n|---|---|--:|")?;
    }
    for target in &run.targets {
        writeln!(out, "| {} | {} | {:.1} s |", plain(&target.target.to_string()), tally(target), target.seconds)?;
    }
    let [(title, unexpected), others @ ..] = sections(run);
    if !unexpected.is_empty() {
        writeln!(out, "\n### {title}")?;
    }
    for group in unexpected.iter().take(DETAILED_GROUPS) {
        let (first, count) = (group.first(), counted(group.results.len(), "case"));
        writeln!(
            out,
            "\n**{}** {} ({count} on {})\n",
            first.outcome,
            plain(&headline(first)),
            plain(&group.target.device.name)
        )?;
        // An indented block has no end that its text could fake.
        for (label, text) in details(first) {
            let text: String = text.chars().take(FIELD_CHARACTERS).collect();
            writeln!(out, "    {label:10}{}", text.replace('\n', "\n              "))?;
        }
    }
    let further = ("Further unexpected results", unexpected.into_iter().skip(DETAILED_GROUPS).collect());
    for (title, groups) in
        [further, blocking_calls(run)].into_iter().chain(others).filter(|(_, groups)| !groups.is_empty())
    {
        writeln!(out, "\n### {title}\n\n| Cases | Cause |\n|--:|---|")?;
        for group in groups.iter().take(LISTED_GROUPS) {
            writeln!(out, "| {} | {} |", group.results.len(), plain(&headline(group.first())))?;
        }
        if groups.len() > LISTED_GROUPS {
            writeln!(out, "| | and {} |", counted(groups.len() - LISTED_GROUPS, "more cause"))?;
        }
    }
    Ok(())
}
