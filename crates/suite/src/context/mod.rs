//! Contexts: primary, stacked and green.
