//! The format of an expectations file.

use std::ops::Range;
use std::str::FromStr;

use globset::GlobMatcher;
use gpuvet_model::{Api, Outcome, Selector};
use regex::Regex;
use serde::Deserialize;
use strum::VariantNames;
use toml::Spanned;

use crate::FileError;
use crate::user_file::{Texts, UserFile};

#[derive(Default)]
pub struct Entry {
    /// Where it stands in its file.
    pub place: String,
    /// Its bytes there, up to the end of its last value.
    pub span: Range<usize>,
    pub cases: Vec<Selector>,
    pub case_spans: Vec<Range<usize>>,
    /// Whether `cases` is written as a list.
    pub has_list: bool,
    pub api: Option<Api>,
    pub platform: Option<GlobMatcher>,
    pub device: Option<GlobMatcher>,
    pub driver: Option<GlobMatcher>,
    pub os: Option<GlobMatcher>,
    pub layer: Option<GlobMatcher>,
    pub outcomes: Vec<Outcome>,
    pub message: Option<Regex>,
    pub reason: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Document {
    #[serde(rename = "format")]
    _format: Option<u32>,
    #[serde(default)]
    expect: Vec<Spanned<Table>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an [[expect]] table")]
struct Table {
    cases: Spanned<Texts>,
    api: Option<Spanned<String>>,
    platform: Option<Spanned<String>>,
    device: Option<Spanned<String>>,
    driver: Option<Spanned<String>>,
    os: Option<Spanned<String>>,
    layer: Option<Spanned<String>>,
    outcome: Spanned<Texts>,
    message: Option<Spanned<String>>,
    reason: Spanned<String>,
}

pub fn entries(file: &UserFile) -> Result<Vec<Entry>, FileError> {
    file.parse::<Document>()?.expect.into_iter().map(|table| entry(file, table)).collect()
}

fn entry(file: &UserFile, table: Spanned<Table>) -> Result<Entry, FileError> {
    let (start, table) = (table.span().start, table.into_inner());
    let optional = [&table.api, &table.platform, &table.device, &table.driver, &table.os, &table.layer, &table.message];
    let spans = optional.into_iter().flatten().map(Spanned::span).chain([
        table.cases.span(),
        table.outcome.span(),
        table.reason.span(),
    ]);
    let span = start..spans.map(|span| span.end).max().unwrap_or(start);
    let (case_spans, has_list) = match table.cases.get_ref() {
        Texts::One(_) => (vec![table.cases.span()], false),
        Texts::Many(items) => (items.iter().map(Spanned::span).collect(), true),
    };
    let outcome_span = table.outcome.span();
    let outcomes = file.each(table.outcome, keyword::<Outcome>)?;
    if outcomes.len() > 1 && outcomes.contains(&Outcome::Skip) {
        return Err(
            file.error(outcome_span, "`skip` keeps a case from running, so it cannot stand beside other outcomes")
        );
    }
    if table.reason.get_ref().trim().is_empty() {
        return Err(file.error(table.reason.span(), "the reason is empty"));
    }
    Ok(Entry {
        place: file.place(span.clone()),
        span,
        case_spans,
        has_list,
        cases: file.each(table.cases, Selector::from_str)?,
        api: table.api.map(|api| file.value(&api, keyword::<Api>)).transpose()?,
        platform: file.glob(table.platform)?,
        device: file.glob(table.device)?,
        driver: file.glob(table.driver)?,
        os: file.glob(table.os)?,
        layer: file.glob(table.layer)?,
        outcomes,
        message: table.message.map(|message| file.value(&message, Regex::new)).transpose()?,
        reason: table.reason.get_ref().split_whitespace().collect::<Vec<_>>().join(" "),
    })
}

fn keyword<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    text.trim().parse().map_err(|_| format!("`{text}` is none of {}", T::VARIANTS.join(", ")))
}
