//! Bytes, as the C that makes them.

use std::fmt::Write;

/// Fewer bytes of a run or a pattern are spelled out.
const LEAST_STRETCH: usize = 16;
const LINE_BYTES: usize = 28;

pub fn is_text(bytes: &[u8]) -> bool {
    let text = bytes.strip_suffix(&[0]).unwrap_or(bytes);
    (text.len() > 8 || (1..bytes.len()).contains(&text.len()) && !matches!(bytes.len(), 2 | 4 | 8))
        && text.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace())
}

/// A string literal for any bytes, broken after each line feed.
pub fn literal(bytes: &[u8]) -> String {
    let line = |line: &[u8]| {
        line.iter().fold(String::from('"'), |text, &byte| match byte {
            b'\n' => text + "\\n",
            b'\t' => text + "\\t",
            // Two question marks would start a trigraph.
            b'"' | b'\\' | b'?' => format!("{text}\\{}", char::from(byte)),
            b' '..=b'~' => format!("{text}{}", char::from(byte)),
            _ => format!("{text}\\{byte:03o}"),
        }) + "\""
    };
    let lines: Vec<String> = match is_text(bytes) {
        true => bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect(),
        false => bytes.chunks(LINE_BYTES).map(line).collect(),
    };
    if lines.is_empty() { line(&[]) } else { lines.join("\n        ") }
}

/// Statements that put `bytes` at `target`. `patterns` are those of the case, with their seeds.
pub fn statements(target: &str, bytes: &[u8], patterns: &[(u64, Vec<u8>)]) -> String {
    let (mut code, mut done, mut at) = (String::new(), 0, 0);
    let place = |offset: usize| if offset == 0 { target.into() } else { format!("{target} + {offset}") };
    let spelled = |from: usize, to: usize| {
        if from == to {
            String::new()
        } else {
            format!("    memcpy({}, {}, {});\n", place(from), literal(&bytes[from..to]), to - from)
        }
    };
    while at < bytes.len() {
        let rest = &bytes[at..];
        let run = rest.iter().take_while(|&&byte| byte == rest[0]).count();
        let shared =
            |(seed, pattern): &(u64, Vec<u8>)| (pattern.iter().zip(rest).take_while(|(a, b)| a == b).count(), *seed);
        let (length, call) = match patterns.iter().map(shared).max().filter(|&(length, _)| length > run) {
            Some((length, seed)) => (length, format!("pattern({}, {seed:#x}u", place(at))),
            None => (run, format!("memset({}, {:#04x}", place(at), rest[0])),
        };
        if length >= LEAST_STRETCH {
            writeln!(code, "{}    {call}, {length});", spelled(done, at)).expect("a string takes any text");
            (at, done) = (at + length, at + length);
        } else {
            at += 1;
        }
    }
    code + &spelled(done, at)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn runs_and_patterns_are_made_and_the_rest_is_spelled_out() {
        let pattern: Vec<u8> = (0..40).collect();
        let bytes = [&pattern[..30], b"\"?\x80", &[0xa5; 20]].concat();
        assert_eq!(
            statements("p", &bytes, &[(7, pattern)]),
            "    pattern(p, 0x7u, 30);\n    memcpy(p + 30, \"\\\"\\?\\200\", 3);\n    memset(p + 33, 0xa5, 20);\n"
        );
    }
}
