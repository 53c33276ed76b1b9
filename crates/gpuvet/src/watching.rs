//! Keeps reading NVML while a check runs.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use gpuvet_judge::health::Watch;
use gpuvet_model::Device;
use gpuvet_runner::{Launcher, Monitor, NoReading};
use parking_lot::{Mutex, MutexGuard};

const INTERVAL: Duration = Duration::from_millis(400);

pub struct Watching {
    monitor: Mutex<Monitor>,
    state: Mutex<State>,
}

#[derive(Default)]
pub struct State {
    pub watches: Vec<Watch>,
    failure: Option<NoReading>,
}

impl State {
    /// Why a GPU might have no watch.
    pub fn absence(&self) -> String {
        match &self.failure {
            Some(NoReading::Unavailable(reason) | NoReading::Died(reason)) => {
                format!("NVML is not available ({reason})")
            }
            None => "NVML does not list it".into(),
        }
    }

    pub fn death(&self) -> Option<&str> {
        if let Some(NoReading::Died(how)) = &self.failure { Some(how) } else { None }
    }
}

impl Watching {
    /// Takes the first reading, before any context of ours exists.
    pub fn start(launcher: &Launcher) -> Self {
        let watching = Self { monitor: Mutex::new(Monitor::start(launcher)), state: Mutex::default() };
        watching.read();
        // The job before may still be winding up.
        if watching.state().watches.iter().any(|watch| watch.processes() > 0) {
            std::thread::sleep(INTERVAL);
            watching.state().watches.clear();
            watching.read();
        }
        watching
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn processes_on(&self, device: &Device) -> u32 {
        self.state().watches.iter().find(|watch| watch.covers(device)).map_or(0, Watch::processes)
    }

    /// Reads at intervals while `work` runs, and once after it.
    pub fn during<T>(&self, work: impl FnOnce() -> T) -> T {
        let (running, finished) = mpsc::channel::<()>();
        let result = std::thread::scope(|scope| {
            scope.spawn(move || {
                while finished.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    self.read();
                }
            });
            let _running = running;
            work()
        });
        self.read();
        result
    }

    fn read(&self) {
        let readings = self.monitor.lock().read();
        let mut state = self.state();
        match readings {
            Err(failure) => state.failure = Some(failure),
            Ok(readings) if state.watches.is_empty() => state.watches = readings.into_iter().map(Watch::new).collect(),
            Ok(readings) => state.watches.iter_mut().zip(readings).for_each(|(watch, reading)| watch.add(reading)),
        }
    }
}
