//! Talking to one worker, with a limit on every wait.

use std::io::{self, Read};
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use gpuvet_model::protocol::{self, Reply, Request, Settings, Source};
use gpuvet_model::{Absence, AbsenceKind, Api, Attempt, Finding, Outcome, Runtime};
use rustix::event::{PollFd, PollFlags, Timespec, poll};

use crate::process::{Process, how_it_ended};

/// How soon an interruption, or a death that left the socket open, is noticed.
const TICK: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
/// A driver takes a while to wind up, between closing its files and ending.
const EXIT_PATIENCE: Duration = Duration::from_secs(3);
const MAX_REPLY_BYTES: usize = 64 << 20;
/// Starting a driver can take far longer than a case, so a short `--timeout` does not apply to it.
const MIN_START_TIMEOUT: Duration = Duration::from_secs(20);
pub const DEFAULT_TIMEOUT: Duration = Duration::from_secs(60);

/// How workers are started, and for how long they are waited for.
#[derive(Clone)]
pub struct Launcher {
    /// Serves on a thread of this process instead, for a debugger. Nothing times out then.
    pub in_process: Option<fn(UnixStream)>,
    /// The user's limit for a case.
    pub timeout: Option<Duration>,
    pub interrupted: Arc<AtomicBool>,
    /// Variables to set for each worker.
    pub environment: Vec<(String, String)>,
}

/// Why there is no answer.
pub enum Loss {
    /// A crash or a timeout, with its evidence.
    Died(Box<Attempt>),
    Interrupted,
}

/// Why a worker did not get ready.
pub enum StartError {
    Absent(Absence),
    Interrupted,
}

pub struct Worker {
    socket: UnixStream,
    received: Vec<u8>,
    process: Option<Process>,
    interrupted: Arc<AtomicBool>,
}

impl Launcher {
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Starts a worker and has it load the runtime.
    pub(crate) fn load(&self, source: &Source) -> Result<(Worker, Runtime), StartError> {
        let mut worker = self.spawn_for(source)?;
        match self.start_step(&mut worker, source, &Request::Load(source.clone()))? {
            Reply::Loaded(runtime) => Ok((worker, runtime)),
            other => Err(absent(source, AbsenceKind::Died, format!("the worker answered {other:?}"))),
        }
    }

    /// The runtime as a worker finds it, if it starts.
    pub fn probe(&self, source: &Source) -> Option<Runtime> {
        self.load(source).ok().map(|(_, runtime)| runtime)
    }

    /// Starts a worker that is ready for cases.
    pub(crate) fn open(&self, source: &Source, device: usize, settings: &Settings) -> Result<Worker, StartError> {
        let (mut worker, _) = self.load(source)?;
        self.start_step(&mut worker, source, &Request::Open { device, settings: settings.clone() })?;
        Ok(worker)
    }

    /// Starts a worker that has made no call. It is never a thread, since this process may have made some.
    pub(crate) fn load_only(&self, source: &Source, device: usize) -> Result<Worker, StartError> {
        let mut worker = Self { in_process: None, ..self.clone() }.spawn_for(source)?;
        self.start_step(&mut worker, source, &Request::LoadOnly { source: source.clone(), device })?;
        Ok(worker)
    }

    fn spawn_for(&self, source: &Source) -> Result<Worker, StartError> {
        self.spawn(source.preload.as_deref())
            .map_err(|error| absent(source, AbsenceKind::Refused, format!("no worker could be started: {error}")))
    }

    pub(crate) fn spawn(&self, preload: Option<&str>) -> io::Result<Worker> {
        let (socket, theirs) = UnixStream::pair()?;
        let process = match self.in_process {
            Some(serve) => {
                std::thread::Builder::new().name("worker".into()).stack_size(8 << 20).spawn(move || serve(theirs))?;
                None
            }
            None => Some(Process::spawn(&theirs, preload, &self.environment)?),
        };
        Ok(Worker { socket, received: Vec::new(), process, interrupted: Arc::clone(&self.interrupted) })
    }

    fn start_step(&self, worker: &mut Worker, source: &Source, request: &Request) -> Result<Reply, StartError> {
        match worker.ask(request, self.timeout.unwrap_or(DEFAULT_TIMEOUT).max(MIN_START_TIMEOUT)) {
            // The plug-in prints the text of an exception.
            Ok(Reply::Absent(absence)) if (absence.api, absence.kind) == (Api::Sycl, AbsenceKind::Refused) => {
                let reason = format!("{}\n{}", absence.reason, worker.take_output());
                Err(absent(source, absence.kind, reason.trim_end().into()))
            }
            Ok(Reply::Absent(absence)) => Err(StartError::Absent(absence)),
            Ok(reply) => Ok(reply),
            Err(Loss::Interrupted) => Err(StartError::Interrupted),
            Err(Loss::Died(attempt)) => {
                let reason = format!("{}\n{}", attempt.message(), attempt.evidence.output);
                Err(absent(source, AbsenceKind::Died, reason.trim_end().into()))
            }
        }
    }
}

fn absent(source: &Source, kind: AbsenceKind, reason: String) -> StartError {
    StartError::Absent(Absence { api: source.api, library: source.library.clone(), kind, reason })
}

/// What a case comes to, whose worker's last word was `reply`.
pub fn attempt_of(reply: Reply) -> Attempt {
    match reply {
        Reply::Finished(attempt) => attempt,
        other => {
            Attempt::of(Finding::new(Outcome::Error, "the worker answered out of turn").seen(format!("{other:?}")))
        }
    }
}

impl Worker {
    pub fn ask(&mut self, request: &Request, timeout: Duration) -> Result<Reply, Loss> {
        let start = Instant::now();
        if let (Some(process), Request::Run { .. } | Request::RunInGroup { .. }) = (&mut self.process, request) {
            process.forget_calls();
            process.take_output();
        }
        // If the worker is gone, the wait below finds out how.
        protocol::send(&self.socket, request).ok();
        loop {
            if let Some(end) = self.received.iter().position(|&byte| byte == b'\n') {
                let reply = protocol::parse(&self.received[..end]);
                self.received.drain(..=end);
                let mut reply = reply.map_err(|_| self.death(Outcome::Crash, "sent rubbish over its socket", start))?;
                if let Reply::Finished(attempt) = &mut reply
                    && attempt.outcome().is_failure(true)
                {
                    attempt.evidence.output = self.take_output();
                }
                return Ok(reply);
            }
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(Loss::Interrupted);
            }
            if self.process.is_some() && start.elapsed() > timeout {
                return Err(self.death(Outcome::Timeout, &format!("hung for {} s", timeout.as_secs_f64()), start));
            }
            if !self.receive() {
                let status = self.process.as_mut().and_then(|process| process.wait(EXIT_PATIENCE));
                return Err(self.death(Outcome::Crash, &how_it_ended(status), start));
            }
        }
    }

    /// The end of what the runtime has printed during the last case.
    fn take_output(&mut self) -> String {
        self.process.as_mut().map_or_else(String::new, |process| {
            process.hear();
            process.take_output()
        })
    }

    /// Lets it exit by itself, so that the runtime's exit handlers run. Dropping it kills it.
    pub fn dismiss(self) {
        drop(self.socket);
        if let Some(mut process) = self.process {
            process.wait(EXIT_PATIENCE);
        }
    }

    /// Waits a tick for more bytes. False if none will ever come.
    fn receive(&mut self) -> bool {
        let pipe = self.process.as_ref().and_then(Process::pipe).map(AsFd::as_fd);
        let mut watched: Vec<PollFd> = [Some(self.socket.as_fd()), pipe]
            .into_iter()
            .flatten()
            .map(|fd| PollFd::from_borrowed_fd(fd, PollFlags::IN))
            .collect();
        // A signal ends the wait early, which is as good as a tick.
        poll(&mut watched, Some(&TICK)).ok();
        let ready = |index: usize| watched.get(index).is_some_and(|fd| !fd.revents().is_empty());
        let (answered, printed) = (ready(0), ready(1));
        if let (Some(process), true) = (&mut self.process, printed) {
            process.hear();
        }
        if !answered {
            return self.process.as_mut().is_none_or(|process| process.wait(Duration::ZERO).is_none());
        }
        let mut chunk = [0; 1 << 14];
        let length = self.socket.read(&mut chunk).unwrap_or(0);
        self.received.extend(&chunk[..length]);
        length > 0 && self.received.len() < MAX_REPLY_BYTES
    }

    fn death(&mut self, outcome: Outcome, what_happened: &str, start: Instant) -> Loss {
        let last_calls = self.process.as_ref().map(Process::last_calls).unwrap_or_default();
        let unfinished =
            last_calls.iter().rev().find(|line| line.ends_with("did not return")).and_then(|line| line.split_once('('));
        let place = unfinished.map_or(String::new(), |(call, _)| format!(" in {call}"));
        let mut attempt = Attempt::of(Finding::new(outcome, format!("the worker {what_happened}{place}")));
        attempt.seconds = start.elapsed().as_secs_f64();
        attempt.evidence.last_calls = last_calls;
        attempt.evidence.output = self.take_output();
        Loss::Died(Box::new(attempt))
    }
}
