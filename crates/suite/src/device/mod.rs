//! Devices and their attributes.
