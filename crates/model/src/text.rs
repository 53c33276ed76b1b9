//! Small helpers for text that people read.

/// Spells out control characters other than the line feed, so that text from a driver or a user
/// cannot steer a terminal or break an XML file.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        (c.is_control() && c != '\n')
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if steers(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    safe
}

/// "1 case", "2 cases".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Spells a version of the form 1000 × major + 10 × minor.
pub fn version_text(version: u32) -> String {
    format!("{}.{}", version / 1000, version % 1000 / 10)
}

#[cfg(test)]
mod tests {
    #[test]
    fn escapes_become_text() {
        assert_eq!(super::printable("\x1b[2Jé\r\n\0\u{9b}"), "\\u{1b}[2Jé\\r\n\\u{0}\\u{9b}");
    }
}
