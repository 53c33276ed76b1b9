//! Finds, among a case's calls, the status or the bytes that its failed check was about.

use std::ops::RangeInclusive;

use gpuvet_model::{Finding, GUARD_BYTES, Outcome, POISON};
use gpuvet_sys::Value;

use crate::Obstacle;
use crate::replay::{Made, Replay, Term};

/// All but the last two are about the last step.
pub enum Check {
    /// The program ends, which it does not on a runtime that crashes or hangs.
    Survives,
    StatusAmong(Vec<i32>),
    /// Any status but success.
    Refused,
    Blocks,
    ReturnsEarly,
    Exported(String),
    Holds {
        place: Term,
        width: usize,
        is_signed: bool,
        wanted: Wanted,
    },
}

pub enum Wanted {
    Within(RangeInclusive<i128>),
    /// A handle or an address.
    Same(Term),
}

/// Also cuts off the steps that come after the one that is checked.
pub fn check(replay: &mut Replay, finding: &Finding) -> Result<Check, Obstacle> {
    let computed = || "its check is computed from several answers, or is no comparison of integers".to_owned();
    match (finding.outcome, finding.expected.as_deref(), finding.seen.as_deref()) {
        (Outcome::Crash | Outcome::Timeout, ..) => Ok(Check::Survives),
        (Outcome::Missing, ..) => Ok(Check::Exported(finding.cause.split(' ').next().unwrap_or_default().into())),
        (_, None, _) => {
            let is_named = |made: &Made| finding.cause.contains(&format!("{} returned", made.call.name));
            end_at(replay, |made| is_named(made) && made.status != Some(0)).ok_or_else(computed)?;
            Ok(Check::StatusAmong(vec![0]))
        }
        (_, Some(expected), _) if expected.starts_with("it to ") => {
            let (_, last) = replay.calls().next_back().ok_or_else(computed)?;
            let (entered_at, call) = (last.entered_at, replay.steps.pop().ok_or_else(computed)?);
            // Without the opening of the gate.
            replay.steps.truncate(entered_at);
            replay.steps.push(call);
            Ok(if expected.starts_with("it to wait") { Check::Blocks } else { Check::ReturnsEarly })
        }
        (_, Some(expected), Some(seen)) => status(replay, expected, seen, finding.outcome)
            .or_else(|| in_memory(replay, expected, seen))
            .or_else(|| answer(replay, expected, seen))
            .ok_or_else(computed),
        _ => Err(computed()),
    }
}

fn end_at(replay: &mut Replay, is_it: impl Fn(&Made) -> bool) -> Option<()> {
    let (index, _) = replay.calls().rfind(|(_, made)| is_it(made))?;
    replay.steps.truncate(index + 1);
    Some(())
}

fn status(replay: &mut Replay, expected: &str, seen: &str, outcome: Outcome) -> Option<Check> {
    let names = replay.calls().next_back()?.1.call.status_names;
    let number = |name: &str| names.iter().find(|status| status.1 == name).map(|status| status.0.0);
    let wanted: Vec<i32> =
        expected.split(" or ").filter(|&name| name != "an error").map(number).collect::<Option<_>>()?;
    let seen = number(seen).or_else(|| seen.strip_prefix("the undefined status ")?.parse().ok())?;
    end_at(replay, |made| made.status == Some(seen))?;
    // The docs may leave the error open, and then a right runtime need not choose the vendor's.
    Some(if seen == 0 && outcome == Outcome::Fail { Check::Refused } else { Check::StatusAmong(wanted) })
}

fn integer(text: &str) -> Option<i128> {
    let text = text.strip_prefix("Some(").and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    text.strip_prefix("0x").map_or_else(|| text.parse().ok(), |digits| i128::from_str_radix(digits, 16).ok())
}

/// A byte of a buffer, or a field of an item among a kernel's results.
fn in_memory(replay: &Replay, expected: &str, seen: &str) -> Option<Check> {
    let ((start, bytes), (expected, place)) = (replay.last_read.as_ref()?, expected.rsplit_once(" at ")?);
    let (seen, total) = seen.rsplit_once(" of ")?;
    let total: usize = total.split(' ').next()?.parse().ok()?;
    let (offset, width) = match place.split([' ', ',']).collect::<Vec<_>>()[..] {
        ["byte", index] => (index.parse().ok()?, 1),
        ["guard", "byte", index, ..] => (total - GUARD_BYTES + index.parse::<usize>().ok()?, 1),
        ["index", index] => {
            let lengths = [bytes.len().saturating_sub(GUARD_BYTES), bytes.len()];
            let width = lengths.into_iter().find(|&length| length > 0 && length.is_multiple_of(total))? / total;
            (index.parse::<usize>().ok()? * width, width)
        }
        _ => return None,
    };
    // The operands may follow the expected item, and the count of wrong items follows the seen one.
    let expected = expected.split(" for ").next()?;
    let (wanted, seen) = (fields(expected)?, fields(seen.trim_end_matches(|c: char| c.is_ascii_digit()))?);
    let width = Some(width / seen.len()).filter(|field| [1, 2, 4, 8].contains(field) && wanted.len() == seen.len())?;
    // Otherwise the case has worked its list out from these bytes, or from others.
    let as_bytes: Vec<u8> = seen.iter().flat_map(|field| field.to_le_bytes().into_iter().take(width)).collect();
    let field = (0..seen.len())
        .find(|&field| wanted[field] != seen[field])
        .filter(|_| bytes.get(offset..).is_some_and(|rest| rest.starts_with(&as_bytes)))?;
    let (place, value) = (start.plus((offset + field * width) as u64), wanted[field]);
    Some(Check::Holds { place, width, is_signed: value < 0, wanted: Wanted::Within(value..=value) })
}

/// The numbers of an integer, or of a struct or a list of them. `None` if one is a float, or there is none.
fn fields(item: &str) -> Option<Vec<i128>> {
    let words = item.split(|c: char| !c.is_ascii_alphanumeric() && !"_-.".contains(c));
    let numbers = words.filter(|word| *word == "poison" || word.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
    let fields = numbers
        .map(|word| if word == "poison" { Some(POISON.into()) } else { integer(word) })
        .collect::<Option<Vec<_>>>();
    fields.filter(|fields| !fields.is_empty())
}

fn bounds(text: &str) -> Option<RangeInclusive<i128>> {
    let Some((low, high)) = text.strip_prefix("a value in ").and_then(|range| range.split_once("..")) else {
        return integer(text).map(|value| value..=value);
    };
    let low = if low.is_empty() { i128::MIN } else { integer(low)? };
    Some(
        low..=match high.strip_prefix('=') {
            Some(high) => integer(high)?,
            None if high.is_empty() => i128::MAX,
            None => integer(high)? - 1,
        },
    )
}

/// An output of a query. It has to be the only one with the value that was seen, since the check before or else at all.
fn answer(replay: &Replay, expected: &str, seen: &str) -> Option<Check> {
    let (range, seen) = (bounds(expected)?, integer(seen)?);
    let places = |made: &Made| {
        let pointees = made.arguments.iter().zip(made.call.pointees);
        let outputs = pointees
            .filter_map(|(term, &pointee)| Some((term.block().filter(|block| made.blocks.contains(block))?, pointee)));
        let matches = outputs.filter_map(|(block, pointee)| {
            let bytes = replay.blocks[block].answer.as_ref()?;
            let value = |width| seen.to_le_bytes()[..width].to_vec();
            // Of a struct or an untyped output, try the wide fields first.
            let widths = if [4, 8].contains(&pointee) { vec![pointee] } else { vec![8, 4] };
            widths.into_iter().find_map(|width| {
                let fields = bytes.chunks_exact(width).enumerate().filter(|(_, field)| *field == value(width));
                let found: Vec<_> =
                    fields.map(|(index, _)| (Term::Into(block, (index * width) as u64), width)).collect();
                (!found.is_empty()).then_some(found)
            })
        });
        matches.flatten().collect::<Vec<_>>()
    };
    let since = |checks: usize| -> Vec<_> {
        replay.calls().filter(|(_, made)| made.checks_before >= checks).flat_map(|(_, made)| places(made)).collect()
    };
    let recent = since(replay.checks.saturating_sub(1));
    let [(place, width)] = if recent.is_empty() { since(0) } else { recent }[..] else { return None };
    let address = u64::try_from(*range.start()).ok().filter(|_| range.start() == range.end() && width == 8);
    let same =
        address.and_then(|address| replay.find(address).or((address == 0).then_some(Term::Number(Value::Address(0)))));
    let is_signed = seen < 0 || *range.end() < 0 || (i128::MIN + 1..0).contains(range.start());
    Some(Check::Holds { place, width, is_signed, wanted: same.map_or(Wanted::Within(range), Wanted::Same) })
}
