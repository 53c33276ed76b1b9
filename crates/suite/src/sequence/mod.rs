//! Random programs, checked against a model of the ordering rules.
