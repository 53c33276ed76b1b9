//! Address ranges and what is mapped into them.
