//! Everything that a run shows or stores.

#![forbid(unsafe_code)]

pub mod comparison;
mod difference;
mod figures;
mod folder;
mod html;
mod json;
mod junit;
mod markdown;
mod output;
mod pictures;
mod plots;
mod progress;
mod prometheus;
mod terminal;
mod wording;

pub use difference::text as difference_text;
pub use markdown::{plain as plain_markdown, summary as markdown_summary};
pub use output::{Output, OutputError, write_prometheus, write_reports, write_whole};
pub use progress::Progress;
pub use terminal::summary;
pub use wording::advice;
