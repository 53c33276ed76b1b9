//! A worker's link to its supervisor, and what else all of its cases share.

use std::io::{self, BufRead, BufReader};
use std::os::unix::net::UnixStream;

use gpuvet_model::protocol::{self, Reply, Request, Settings};
use gpuvet_model::{Attempt, Device, Finding, Outcome};
use parking_lot::Mutex;

/// The worker's end of the socket.
pub(crate) struct Link(Mutex<BufReader<UnixStream>>);

impl Link {
    pub(crate) fn new(socket: UnixStream) -> Self {
        Self(Mutex::new(BufReader::new(socket)))
    }

    /// `None` once the supervisor has no more to ask.
    pub(crate) fn receive(&self) -> io::Result<Option<Request>> {
        let mut line = Vec::new();
        self.0.lock().read_until(b'\n', &mut line)?;
        (!line.is_empty()).then(|| protocol::parse(&line)).transpose()
    }

    pub(crate) fn send(&self, reply: &Reply) -> io::Result<()> {
        protocol::send(self.0.lock().get_ref(), reply)
    }

    pub(crate) fn run_helper(&self, input: &[u8]) -> Attempt {
        match self.send(&Reply::NeedsHelper(input.into())).and_then(|()| self.receive()) {
            Ok(Some(Request::HelperFinished(attempt))) => attempt,
            _ => Attempt::of(Finding::new(Outcome::Error, "the supervisor started no helper")),
        }
    }
}

/// What stays the same for all of a worker's cases.
pub(crate) struct Place {
    pub link: &'static Link,
    /// The file under test.
    pub library: std::path::PathBuf,
    /// What `--preload` names.
    pub layer: Option<String>,
    /// All of the runtime's, and the ordinal of the open one.
    pub devices: Vec<Device>,
    pub device: usize,
    pub settings: Settings,
}
