//! The work of all streams. One thread does whatever is ready, so a stream that is held back is overtaken.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, Once};

use gpuvet_sys::cuda::*;

use crate::context;

/// A place in a stream, by the stream's key and a task's number.
#[derive(Clone, Copy)]
pub struct Mark(usize, u64);

pub enum Work {
    Device(Box<dyn FnOnce() + Send>),
    /// It may wait, and so gets a thread of its own.
    Host(Box<dyn FnOnce() + Send>),
}

struct Task {
    number: u64,
    after: Vec<Mark>,
    /// None while it runs.
    work: Option<Work>,
}

#[derive(Default)]
struct Queue {
    is_non_blocking: bool,
    tasks: VecDeque<Task>,
}

struct Queues {
    /// By the stream's handle. A legacy stream's key is the number of its device.
    by_stream: BTreeMap<usize, Queue>,
    last_number: u64,
}

static QUEUES: Mutex<Queues> = Mutex::new(Queues { by_stream: BTreeMap::new(), last_number: 0 });
static CHANGED: Condvar = Condvar::new();

fn queues() -> MutexGuard<'static, Queues> {
    QUEUES.lock().unwrap()
}

fn key_of(stream: CUstream) -> usize {
    if is_legacy(stream.address()) { context::current() } else { stream.address() }
}

fn is_legacy(key: usize) -> bool {
    key >> 8 == 0
}

impl Queues {
    fn has_passed(&self, marks: &[Mark]) -> bool {
        let front = |key| self.by_stream.get(&key).and_then(|queue| queue.tasks.front());
        marks.iter().all(|&Mark(key, number)| front(key).is_none_or(|task| task.number > number))
    }

    /// The end of a stream, and of those that it synchronises with implicitly.
    fn ends_for(&self, key: usize) -> Vec<Mark> {
        let blocks = |key| self.by_stream.get(&key).is_none_or(|queue| !queue.is_non_blocking);
        let is_tied = |other: usize| {
            other & 0xFF == key & 0xFF && (is_legacy(key) || is_legacy(other)) && blocks(key) && blocks(other)
        };
        self.ends(|other| other == key || is_tied(other))
    }

    fn ends(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Mark> {
        let wanted = self.by_stream.iter().filter(|&(&key, _)| is_wanted(key));
        wanted.filter_map(|(&key, queue)| Some(Mark(key, queue.tasks.back()?.number))).collect()
    }

    /// The oldest work that waits for nothing, and its stream.
    fn take_ready(&mut self) -> Option<(usize, Work)> {
        let fronts = self.by_stream.iter().filter_map(|(&key, queue)| Some((key, queue.tasks.front()?)));
        let ready = fronts.filter(|(_, task)| task.work.is_some() && self.has_passed(&task.after));
        let (key, _) = ready.min_by_key(|(_, task)| task.number)?;
        Some((key, self.by_stream.get_mut(&key)?.tasks[0].work.take()?))
    }
}

fn serve() {
    let run = |key: usize, work: Box<dyn FnOnce() + Send>| {
        work();
        queues().by_stream.get_mut(&key).expect("a queue with work stays").tasks.pop_front();
        CHANGED.notify_all();
    };
    loop {
        let mut ready = None;
        drop(CHANGED.wait_while(queues(), |queues| {
            ready = queues.take_ready();
            ready.is_none()
        }));
        match ready.expect("the wait has ended") {
            (key, Work::Device(work)) => run(key, work),
            (key, Work::Host(work)) => drop(std::thread::spawn(move || run(key, work))),
        }
    }
}

pub fn create(stream: CUstream, is_non_blocking: bool) {
    let mut queues = queues();
    queues.by_stream.entry(stream.address()).or_default().is_non_blocking = is_non_blocking;
}

/// A stream that still has work is left to finish it.
pub fn destroy(stream: CUstream) {
    queues().by_stream.retain(|&key, queue| key != stream.address() || !queue.tasks.is_empty());
}

pub fn submit(stream: CUstream, after: Option<Mark>, work: Work) -> Mark {
    static SERVER: Once = Once::new();
    SERVER.call_once(|| drop(std::thread::spawn(serve)));
    let (mut queues, key) = (queues(), key_of(stream));
    queues.last_number += 1;
    let (number, after) = (queues.last_number, queues.ends_for(key).into_iter().chain(after).collect());
    queues.by_stream.entry(key).or_default().tasks.push_back(Task { number, after, work: Some(work) });
    CHANGED.notify_all();
    Mark(key, number)
}

pub fn enqueue(stream: CUstream, work: impl FnOnce() + Send + 'static) -> CUresult {
    submit(stream, None, Work::Device(Box::new(work)));
    CUDA_SUCCESS
}

pub fn ends_of(stream: CUstream) -> Vec<Mark> {
    queues().ends_for(key_of(stream))
}

pub fn has_passed(marks: &[Mark]) -> bool {
    queues().has_passed(marks)
}

pub fn wait_for(marks: &[Mark]) -> CUresult {
    drop(CHANGED.wait_while(queues(), |queues| !queues.has_passed(marks)));
    CUDA_SUCCESS
}

/// For every stream of every device.
pub fn wait() -> CUresult {
    let ends = queues().ends(|_| true);
    wait_for(&ends)
}
