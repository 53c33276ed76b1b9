//! Every way to launch a kernel.
