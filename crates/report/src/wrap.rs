//! Fits text to the terminal. Into a pipe, lines stay whole for `grep`.

use console::{Term, measure_text_width, style};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// With less room than this beside its lead, a text goes on further to the left.
const LEAST_ROOM: usize = 20;
const INDENT: &str = "    ";

/// The width that lines keep within, if there is one.
#[derive(Clone, Copy)]
pub struct Width(Option<usize>);

impl Width {
    /// For a command, or for anything else that is copied as a whole.
    pub const UNLIMITED: Self = Self(None);

    pub fn of_stdout() -> Self {
        Self::of(&Term::stdout())
    }

    pub fn of_stderr() -> Self {
        Self::of(&Term::stderr())
    }

    fn of(terminal: &Term) -> Self {
        Self(terminal.size_checked().map(|(_, columns)| columns.into()))
    }

    pub fn columns(self) -> usize {
        self.0.unwrap_or(usize::MAX)
    }

    /// `text` after `lead`, with its further lines under its first. It breaks only at spaces outside backticks, so
    /// ids, paths and quoted commands stay whole.
    pub fn hanging(self, lead: &str, text: &str) -> String {
        let indent = " ".repeat(measure_text_width(lead));
        let indent = if indent.len() + LEAST_ROOM > self.columns() { INDENT } else { &indent };
        let leads = std::iter::once(lead).chain(std::iter::repeat(indent));
        let lines = text.split('\n').zip(leads).map(|(line, lead)| self.fill(lead, indent, line));
        lines.collect::<Vec<_>>().join("\n")
    }

    /// An indented field, whose dim label is padded to `columns`.
    pub fn field(self, label: &str, columns: usize, text: &str) -> String {
        self.hanging(&format!("  {} ", style(format!("{label:columns$}")).dim()), text)
    }

    /// Each line by itself, going on two columns to the right of where it starts.
    pub fn prose(self, text: &str) -> String {
        let fill = |line: &str| {
            let (lead, words) = line.split_at(line.len() - line.trim_start_matches(' ').len());
            self.fill(lead, &format!("{lead}  "), words)
        };
        text.split('\n').map(fill).collect::<Vec<_>>().join("\n")
    }

    fn fill(self, lead: &str, indent: &str, line: &str) -> String {
        let Some(columns) = self.0 else { return format!("{lead}{line}") };
        let options = Options::new(columns)
            .initial_indent(lead)
            .subsequent_indent(indent)
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation)
            .word_separator(WordSeparator::Custom(words));
        textwrap::fill(line, options)
    }
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let (are_paired, mut is_quoted) = (line.matches('`').count().is_multiple_of(2), false);
    let ends_a_word = move |c: char| {
        is_quoted ^= are_paired && c == '`';
        c == ' ' && !is_quoted
    };
    Box::new(line.split_inclusive(ends_a_word).map(Word::from))
}

#[cfg(test)]
mod tests {
    use super::Width;

    #[test]
    fn a_field_hangs_under_its_text_whatever_its_colours() {
        let text = Width(Some(30)).hanging("\x1b[2mrule\x1b[0m  ", "one two three four five six\nseven");
        assert_eq!(text, "\x1b[2mrule\x1b[0m  one two three four five\n      six\n      seven");
    }

    #[test]
    fn ids_and_quoted_commands_stay_whole() {
        let text = Width(Some(12)).prose(" see `gpuvet run --resume` or copy/a-b:size=1MiB now");
        assert_eq!(text, " see\n   `gpuvet run --resume`\n   or\n   copy/a-b:size=1MiB\n   now");
        assert_eq!(Width(Some(8)).prose("a `stray tick"), "a `stray\n  tick");
    }
}
