//! Modules, libraries, linking and globals.
