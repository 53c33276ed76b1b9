//! Access between contexts and devices.
