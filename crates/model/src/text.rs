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

/// Reads the kernel's list of processors, as in `0-3,8`.
pub fn processors(list: &str) -> impl Iterator<Item = usize> {
    let range = |part: &str| {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        Some(first.parse().ok()?..=last.parse().ok()?)
    };
    list.trim().split(',').filter_map(range).flatten()
}

#[cfg(test)]
mod tests {
    #[test]
    fn reads_lists_of_processors() {
        assert_eq!(super::processors("0-2,8,48-49\n").collect::<Vec<_>>(), [0, 1, 2, 8, 48, 49]);
        assert_eq!(super::processors("\n").count(), 0);
    }

    #[test]
    fn escapes_become_text() {
        assert_eq!(super::printable("\x1b[2Jé\r\n\0\u{9b}"), "\\u{1b}[2Jé\\r\n\\u{0}\\u{9b}");
    }
}
