//! Provoked device faults.
