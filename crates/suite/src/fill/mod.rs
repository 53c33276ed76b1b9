//! Every memset.
