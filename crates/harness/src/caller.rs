//! Tells a thread that waits in a call from one that the host has not let run.

use std::time::{Duration, Instant};

use rustix::thread::Pid;

/// The thread that makes a call behind a gate.
#[derive(Clone, Copy)]
pub(crate) struct Caller {
    thread: Pid,
    clock: libc::clockid_t,
    /// With this much on its processor clock, it spins inside the call.
    spins_from: Duration,
    gives_up: Instant,
}

impl Caller {
    /// The current thread, whose call needs less than `work` of a processor and gets that within `patience`.
    pub(crate) fn current(work: Duration, patience: Duration) -> Self {
        let mut clock = 0;
        // SAFETY: the thread is this one, and the output is a local.
        unsafe { libc::pthread_getcpuclockid(libc::pthread_self(), &mut clock) };
        let (thread, gives_up) = (rustix::thread::gettid(), Instant::now() + patience);
        Self { thread, clock, spins_from: read(clock) + work, gives_up }
    }

    pub(crate) fn lacks_a_processor(&self) -> bool {
        Instant::now() < self.gives_up && read(self.clock) < self.spins_from && self.is_runnable()
    }

    fn is_runnable(&self) -> bool {
        let status = std::fs::read_to_string(format!("/proc/self/task/{}/status", self.thread.as_raw_nonzero()));
        status.is_ok_and(|status| status.contains("\nState:\tR"))
    }
}

fn read(clock: libc::clockid_t) -> Duration {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the output is a local. The clock of a thread that has ended only gives an error.
    unsafe { libc::clock_gettime(clock, &mut time) };
    Duration::new(time.tv_sec as u64, time.tv_nsec as u32)
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    const HOUR: Duration = Duration::from_secs(3600);

    #[test]
    fn a_runnable_thread_is_waited_for_until_it_has_worked_or_patience_ends() {
        assert!(Caller::current(HOUR, HOUR).lacks_a_processor());
        assert!(!Caller::current(Duration::ZERO, HOUR).lacks_a_processor());
        assert!(!Caller::current(HOUR, Duration::ZERO).lacks_a_processor());
    }

    #[test]
    fn a_sleeping_thread_is_not_waited_for() {
        let ((tell, told), (wake, woken)) = (mpsc::channel(), mpsc::channel());
        std::thread::spawn(move || {
            tell.send(Caller::current(HOUR, HOUR)).unwrap();
            woken.recv().unwrap()
        });
        let caller = told.recv().unwrap();
        assert!((0..10_000).any(|_| {
            std::thread::sleep(Duration::from_millis(1));
            !caller.lacks_a_processor()
        }));
        wake.send(()).unwrap();
    }
}
