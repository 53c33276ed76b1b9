//! What the threads of a block share: barriers, shared and constant memory.
