//! The summary at the end of a run.

use std::collections::HashSet;
use std::fmt::{self, Write};

use console::{Style, style};
use gpuvet_judge::{ExitStatus, Group, Run};
use gpuvet_model::{Outcome, counted, printable};

use crate::figures::write_measurements;
use crate::health::write_health;
use crate::wording::{advice, blocking_calls, conclusion, details, headline, obstacles, sections, tally};
use crate::wrap::Width;

const DETAILED_GROUPS: usize = 10;
const LISTED_GROUPS: usize = 20;
const LABEL_WIDTH: usize = 9;
/// The fields whose lines are never broken.
const VERBATIM: [&str; 2] = ["run alone", "printed"];

pub fn summary(run: &Run) -> String {
    let mut text = String::new();
    write_summary(&mut text, run, Width::of_stdout()).expect("a string takes any text");
    text
}

fn write_summary(out: &mut String, run: &Run, width: Width) -> fmt::Result {
    if run.health.is_empty() { write_results(out, run, width) } else { write_health(out, run, width) }?;
    let colour = if run.exit_status() == ExitStatus::AsExpected { Style::new().green() } else { Style::new().red() };
    writeln!(out, "{}", width.prose(&format!("{} ({:.1} s)", colour.bold().apply_to(conclusion(run)), run.seconds)))
}

fn write_results(out: &mut String, run: &Run, width: Width) -> fmt::Result {
    write_measurements(out, run, width)?;
    let [(_, unexpected), others @ ..] = sections(run);
    let (detailed, further) = unexpected.split_at(unexpected.len().min(DETAILED_GROUPS));
    detailed.iter().try_for_each(|group| write_failure(out, group, width))?;
    write_list(out, run, "Further unexpected results", further, width)?;
    others
        .into_iter()
        .chain([blocking_calls(run)])
        .try_for_each(|(title, groups)| write_list(out, run, title, &groups, width))?;
    let mut ending = String::new();
    write_targets(&mut ending, run)?;
    out.write_str(&width.prose(&ending))
}

fn write_targets(out: &mut String, run: &Run) -> fmt::Result {
    if run.runtimes.is_empty() && run.targets.is_empty() && run.ranks_failed.is_none() {
        for absence in &run.absent {
            writeln!(
                out,
                "{}\n  {}",
                printable(&format!("{}: {}: {}", absence.api, absence.library, absence.reason)),
                advice(absence)
            )?;
        }
    } else {
        obstacles(run).iter().try_for_each(|obstacle| writeln!(out, "{}\n", style(obstacle).red()))?;
    }
    // Silence about a part of the fabric could be taken for a pass.
    for absence in run.absent.iter().filter(|_| !run.ranks.is_empty()) {
        writeln!(out, "{} was not tested: {}", absence.api, printable(&absence.reason))?;
    }
    for (library, calls) in run.runtimes.iter().flat_map(|runtime| &runtime.suppliers) {
        writeln!(out, "{} supplied {}", printable(library), counted(calls.len(), "call"))?;
    }
    for target in &run.targets {
        let ranks: Vec<_> = run.ranks.iter().filter(|placement| placement.api == target.target.api).collect();
        let hosts: HashSet<&str> = ranks.iter().map(|placement| placement.host.as_str()).collect();
        let job = format!(", rank 0 of {} on {}", ranks.len(), counted(hosts.len(), "host"));
        writeln!(
            out,
            "{}{}\n  {} in {:.1} s",
            style(printable(&target.target.to_string())).bold(),
            if ranks.is_empty() { "" } else { &job },
            tally(target),
            target.seconds
        )?;
    }
    Ok(())
}

fn write_failure(out: &mut String, group: &Group, width: Width) -> fmt::Result {
    let first = group.first();
    let outcome = style(first.outcome.to_string().to_uppercase()).red().bold();
    writeln!(out, "{}", width.hanging(&format!("{outcome} "), &style(headline(first)).bold().to_string()))?;
    let mut fields = vec![("on", printable(&group.target.to_string()))];
    fields.extend(details(first));
    if group.results.len() > 1 {
        fields.push(("also in", counted(group.results.len() - 1, "other case")));
    }
    for (label, text) in fields {
        let width = if VERBATIM.contains(&label) { Width::UNLIMITED } else { width };
        writeln!(out, "{}", width.field(label, LABEL_WIDTH, &text))?;
    }
    writeln!(out)
}

fn write_list(out: &mut String, run: &Run, title: &str, groups: &[Group], width: Width) -> fmt::Result {
    if groups.is_empty() {
        return Ok(());
    }
    writeln!(out, "{}", style(width.prose(title)).bold())?;
    for group in groups.iter().take(LISTED_GROUPS) {
        let (first, target) = (group.first(), group.target);
        let place = if run.targets.len() > 1 {
            format!("{} {}: ", printable(&target.device.platform), target.device.ordinal)
        } else {
            String::new()
        };
        let outcome = if first.outcome > Outcome::Missing { format!("{}: ", first.outcome) } else { String::new() };
        let count = format!("{:>6}  ", group.results.len());
        writeln!(out, "{}", width.hanging(&count, &format!("{place}{outcome}{}", headline(first))))?;
    }
    if groups.len() > LISTED_GROUPS {
        writeln!(out, "        and {} in the reports", counted(groups.len() - LISTED_GROUPS, "more cause"))?;
    }
    writeln!(out)
}
