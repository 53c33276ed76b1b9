//! Initialisation, versions and the look-up of entry points.
