//! Reads the files that users write, and points at the place that is wrong.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;

use globset::{GlobBuilder, GlobMatcher};
use serde::Deserialize;
use serde::de::value::SeqAccessDeserializer;
use serde::de::{DeserializeOwned, Deserializer, SeqAccess, Visitor};
use toml::Spanned;

/// The version of expectations and of limits.
const FORMAT: u32 = 1;
const MAX_MEBIBYTES: u64 = 16;

#[derive(Debug, thiserror::Error)]
#[error("{place}: {problem}")]
pub struct FileError {
    place: String,
    problem: String,
}

pub struct UserFile {
    name: String,
    text: String,
    /// Where each line after the first starts.
    line_starts: Vec<usize>,
    has_byte_order_mark: bool,
}

impl UserFile {
    pub fn read(path: &Path) -> Result<Self, FileError> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        match File::open(path).and_then(|file| file.take((MAX_MEBIBYTES << 20) + 1).read_to_end(&mut bytes)) {
            Ok(length) if length as u64 > MAX_MEBIBYTES << 20 => {
                Err(FileError { place: name, problem: format!("it is larger than {MAX_MEBIBYTES} MiB") })
            }
            Ok(_) => Self::decode(name, &bytes),
            Err(error) => Err(FileError { place: name, problem: error.to_string() }),
        }
    }

    pub fn decode(name: String, bytes: &[u8]) -> Result<Self, FileError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        let has_byte_order_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
        let file = Self { name, text: String::new(), line_starts: Vec::new(), has_byte_order_mark }
            .with_text(text.into_owned());
        match file.text.find(char::REPLACEMENT_CHARACTER) {
            Some(index) if malformed => {
                Err(file.error(index..index, "this is not UTF-8; save the file in that encoding"))
            }
            _ => Ok(file),
        }
    }

    /// The same file after an edit.
    pub fn with_text(&self, text: String) -> Self {
        let line_starts = text.match_indices('\n').map(|(index, _)| index + 1).collect();
        Self { name: self.name.clone(), text, line_starts, ..*self }
    }

    pub fn line_end(&self) -> &'static str {
        if self.text.contains("\r\n") { "\r\n" } else { "\n" }
    }

    pub fn into_saved(self) -> String {
        if self.has_byte_order_mark { format!("\u{feff}{}", self.text) } else { self.text }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        // First, so that a newer file is refused for its version and not for a key that we do not know.
        match self.deserialize::<Version>()?.format {
            Some(format) if *format.get_ref() != FORMAT => {
                Err(self
                    .error(format.span(), format!("this is format {format}, and this release reads format {FORMAT}")))
            }
            _ => self.deserialize(),
        }
    }

    pub fn value<T, E: ToString>(
        &self,
        text: &Spanned<String>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<T, FileError> {
        parse(text.get_ref()).map_err(|error| self.error(text.span(), error))
    }

    pub fn each<T, E: ToString>(
        &self,
        texts: Spanned<Texts>,
        parse: impl Fn(&str) -> Result<T, E>,
    ) -> Result<Vec<T>, FileError> {
        let span = texts.span();
        match texts.into_inner() {
            Texts::One(text) => Ok(vec![self.value(&Spanned::new(span, text), parse)?]),
            Texts::Many(texts) if texts.is_empty() => Err(self.error(span, "the list is empty")),
            Texts::Many(texts) => texts.iter().map(|text| self.value(text, &parse)).collect(),
        }
    }

    pub fn glob(&self, text: Option<Spanned<String>>) -> Result<Option<GlobMatcher>, FileError> {
        let build = |pattern: &str| {
            GlobBuilder::new(pattern.trim()).case_insensitive(true).build().map(|glob| glob.compile_matcher())
        };
        text.map(|text| self.value(&text, build)).transpose()
    }

    fn deserialize<T: DeserializeOwned>(&self) -> Result<T, FileError> {
        toml::from_str(&self.text).map_err(|error| self.syntax_error(error.span().unwrap_or_default(), error.message()))
    }

    /// Also names what pasting brings along, which the parser's message would not show.
    pub fn syntax_error(&self, span: Range<usize>, problem: &str) -> FileError {
        let line = self.text.lines().nth(self.line_starts.partition_point(|&start| start <= span.start)).unwrap_or("");
        let pasted = [
            ("\u{a0}", "a no-break space"),
            ("“", "typographic quotes"),
            ("```", "a Markdown fence"),
            ("// ", "a // comment"),
        ];
        let hint = pasted
            .into_iter()
            .find(|(text, _)| line.contains(text))
            .map(|(_, name)| format!(" (this line has {name})"));
        self.error(span, format!("{problem}{}", hint.unwrap_or_default()))
    }

    /// `name:line:column`, counted from 1.
    pub fn place(&self, span: Range<usize>) -> String {
        let line = self.line_starts.partition_point(|&start| start <= span.start);
        let start = line.checked_sub(1).map_or(0, |previous| self.line_starts[previous]);
        let column = self.text.get(start..span.start).map_or(0, |before| before.chars().count());
        format!("{}:{}:{}", self.name, line + 1, column + 1)
    }

    pub fn error(&self, span: Range<usize>, problem: impl ToString) -> FileError {
        FileError { place: self.place(span), problem: problem.to_string() }
    }
}

#[derive(Deserialize)]
struct Version {
    format: Option<Spanned<u32>>,
}

/// A string, or a list of strings.
pub enum Texts {
    One(String),
    Many(Vec<Spanned<String>>),
}

// By hand, because an untagged enum would lose the items' places.
impl<'de> Deserialize<'de> for Texts {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct OneOrMany;
        impl<'de> Visitor<'de> for OneOrMany {
            type Value = Texts;

            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a string or a list of strings")
            }

            fn visit_str<E>(self, text: &str) -> Result<Texts, E> {
                Ok(Texts::One(text.into()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Texts, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(items)).map(Texts::Many)
            }
        }
        deserializer.deserialize_any(OneOrMany)
    }
}
