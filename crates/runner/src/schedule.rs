//! The order of one target's cases, and how they are dealt out to its workers.

use std::collections::VecDeque;
use std::ops::Range;

use gpuvet_model::CaseInfo;

use crate::plan::DRIVING_WORKERS;

/// A lane takes known failures only if there are so many for each lane before it, since they cost it a new worker.
const KNOWN_FAILURES_PER_LANE: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Group {
    Driving,
    /// Those that mostly wait for the compiler. In a shuffled run they are mixed with the others.
    Compiling,
    KnownToFail,
}

const GROUPS: [Group; 3] = [Group::Driving, Group::Compiling, Group::KnownToFail];

#[derive(Clone, Copy)]
pub struct Job<'a> {
    pub case: &'a CaseInfo,
    pub repetition: u32,
    pub group: Group,
}

/// Consecutive cases of one function. One lane runs them as long as the others have work, because they share their
/// kernels and their faults. A lengthy case is a batch by itself, so that such cases run side by side.
struct Batch<'a> {
    lane: Option<usize>,
    jobs: VecDeque<Job<'a>>,
}

pub struct Schedule<'a> {
    groups: [Vec<&'a CaseInfo>; 3],
    shuffler: Option<fastrand::Rng>,
    repetitions: Range<u32>,
    lanes: usize,
    /// Of the current repetition, for each group.
    queues: [VecDeque<Batch<'a>>; 3],
}

impl<'a> Schedule<'a> {
    pub fn new(
        cases: &'a [CaseInfo],
        known_to_fail: impl Fn(&CaseInfo) -> bool,
        seed: Option<u64>,
        repeat: u32,
        lanes: usize,
    ) -> Self {
        let mut groups: [Vec<_>; 3] = Default::default();
        for case in cases {
            let group = match case.traits.compiles && seed.is_none() {
                _ if known_to_fail(case) => Group::KnownToFail,
                true => Group::Compiling,
                false => Group::Driving,
            };
            groups[group as usize].push(case);
        }
        let shuffler = seed.map(fastrand::Rng::with_seed);
        Self { groups, shuffler, repetitions: 0..repeat, lanes, queues: Default::default() }
    }

    pub fn next(&mut self, lane: usize) -> Option<Job<'a>> {
        if self.queues.iter().all(VecDeque::is_empty) {
            let repetition = self.repetitions.next()?;
            self.fill(repetition);
        }
        let known = self.groups[Group::KnownToFail as usize].len();
        let takes_known = lane * KNOWN_FAILURES_PER_LANE <= known || !self.repetitions.is_empty();
        let mut order = GROUPS.map(|group| group as usize);
        if lane >= DRIVING_WORKERS {
            order.swap(0, 1);
        }
        let group = order[..2 + usize::from(takes_known)].iter().find(|&&group| !self.queues[group].is_empty())?;
        let queue = &mut self.queues[*group];
        let of_lane = |lane| queue.iter().take(self.lanes).position(|batch| batch.lane == lane);
        let place = of_lane(Some(lane)).or_else(|| of_lane(None)).unwrap_or(0);
        queue[place].lane.get_or_insert(lane);
        let job = queue[place].jobs.pop_front();
        if queue[place].jobs.is_empty() {
            queue.remove(place);
        }
        job
    }

    fn fill(&mut self, repetition: u32) {
        for ((members, queue), group) in self.groups.iter_mut().zip(&mut self.queues).zip(GROUPS) {
            match &mut self.shuffler {
                Some(shuffler) => shuffler.shuffle(members),
                // A new process takes longest, and should not be left to the end. Cases that need the device to
                // themselves stall the other lanes, so they go together.
                None if self.lanes > 1 => {
                    members.sort_by_key(|case| (case.traits.exclusive, !case.traits.has_own_process()))
                }
                None => {}
            }
            let batch = |cases: &[&'a CaseInfo]| Batch {
                lane: None,
                jobs: cases.iter().map(|case| Job { case, repetition, group }).collect(),
            };
            let go_together =
                |one: &&CaseInfo, other: &&CaseInfo| one.id.family() == other.id.family() && !one.traits.lengthy;
            queue.extend(members.chunk_by(go_together).map(batch));
        }
    }

    /// Takes back a job that a lane could not start.
    pub fn give_back(&mut self, job: Job<'a>) {
        self.queues[job.group as usize].push_front(Batch { lane: None, jobs: [job].into() });
    }

    /// Moves the rest of a case's function to the end, so that other functions can show whether a fatal call ever works.
    pub fn postpone_siblings(&mut self, job: Job) {
        let queue = &mut self.queues[job.group as usize];
        let is_of_its_function = |batch: &Batch| batch.jobs[0].case.id.family() == job.case.id.family();
        let siblings = queue.iter().take(self.lanes).position(is_of_its_function).and_then(|place| queue.remove(place));
        queue.extend(siblings.map(|batch| Batch { lane: None, ..batch }));
    }

    /// Empties the schedule. False if nothing was left.
    pub fn clear(&mut self) -> bool {
        let any_left = self.queues.iter().any(|queue| !queue.is_empty()) || !self.repetitions.is_empty();
        (self.queues, self.repetitions) = (Default::default(), 0..0);
        any_left
    }
}

#[cfg(test)]
mod tests {
    use gpuvet_model::{Api, Traits};

    use super::*;

    #[test]
    fn further_lanes_start_with_the_cases_that_compile() {
        let case = |(id, compiles): (&str, _)| CaseInfo {
            id: id.into(),
            api: Api::Cuda,
            traits: Traits { compiles, ..Traits::NONE },
        };
        let cases = [("a/x", true), ("b/x", false), ("c/x", false), ("d/x", true)].map(case);
        let mut schedule = Schedule::new(&cases, |_| false, None, 1, 5);
        let taken = [0, 4, 4, 4].map(|lane| schedule.next(lane).unwrap().case.id.as_str());
        assert_eq!(taken, ["b/x", "a/x", "d/x", "c/x"]);
    }

    #[test]
    fn lengthy_cases_of_one_function_run_side_by_side() {
        let traits = Traits { lengthy: true, ..Traits::NONE };
        let cases = ["a/x:n=1", "a/x:n=2", "b/x"].map(|id| CaseInfo { id: id.into(), api: Api::Cuda, traits });
        let mut schedule = Schedule::new(&cases, |_| false, None, 1, 2);
        assert_eq!([0, 1].map(|lane| schedule.next(lane).unwrap().case.id.as_str()), ["a/x:n=1", "a/x:n=2"]);
    }

    #[test]
    fn a_lane_keeps_its_function_until_another_has_nothing_else_to_do() {
        let cases = ["a/known", "a/x:n=1", "a/x:n=2", "a/x:n=3", "a/x:n=4", "a/y:n=1", "a/y:n=2"].map(|id| CaseInfo {
            id: id.into(),
            api: Api::Cuda,
            traits: Traits::NONE,
        });
        let mut schedule = Schedule::new(&cases, |case| case.id.as_str() == "a/known", None, 1, 2);
        let taken = [0, 1, 0, 1, 1, 0, 1, 0, 0].map(|lane| schedule.next(lane).map_or("", |job| job.case.id.as_str()));
        assert_eq!(taken, ["a/x:n=1", "a/y:n=1", "a/x:n=2", "a/y:n=2", "a/x:n=3", "a/x:n=4", "", "a/known", ""]);
    }
}
