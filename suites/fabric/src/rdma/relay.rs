//! A stream in both directions of which every byte is verified, at any rate.
//!
//! No processor compares data as fast as an adapter moves it. So the two ends send back what they have received:
//! parcels of messages go to and fro, and a byte that arrives wrong stays wrong until its parcel is compared. Each hop
//! moves the messages on by one place, so one that was never written shows too.

use std::time::{Duration, Instant};

use gpuvet_gpu::Error;
use gpuvet_harness::GUARD_BYTES;
use gpuvet_harness::rdma::prelude::*;

use super::ends::{Ends, MOST_BYTES_UNDER_WAY};
use super::link::{Link, Shape};

const PAYLOADS: &str = "the payloads that arrived";
/// The other parcels keep the link busy while one is compared.
const BETWEEN_COMPARISONS: Duration = Duration::from_millis(20);
/// Comparing takes at most one part in so many of the time, since a software device needs the same processor.
const PAUSE_FOR_EACH_COMPARISON: u32 = 200;
/// An idle worker leaves its processor to a software device for this long.
const NAP: Duration = Duration::from_micros(500);
const MOST_PARCELS: usize = 16;
/// With fewer, a message would come back to the place that it had left.
const FEWEST_MESSAGES: usize = 3;
/// Each parcel costs a completion, and for a read a message. So where four parcels of this length fit, none is shorter.
const ENOUGH_MESSAGES: usize = 8;
const MOST_MESSAGES: usize = 64;
const MOST_MESSAGES_IN_ALL: usize = 8192;

/// The low bits of a request's id. The others are its lane.
const SENT: u64 = 0;
const RECEIVED: u64 = 1;
const FETCHED: u64 = 2;

/// Each queue pair is a lane, whose parcels keep their order. Both ends have a place for each parcel.
#[derive(Clone, Copy)]
struct Layout {
    size: usize,
    /// In a parcel.
    messages: usize,
    /// In a lane. Each end starts with half of them.
    parcels: usize,
}

impl Layout {
    fn new(size: usize, lanes: usize, bytes: usize) -> Self {
        let messages = (bytes / size).min(MOST_MESSAGES_IN_ALL) / lanes;
        let in_parcel = (messages / MOST_PARCELS).max((messages / 4).min(ENOUGH_MESSAGES));
        let in_parcel = in_parcel.clamp(FEWEST_MESSAGES, MOST_MESSAGES);
        Self { size, messages: in_parcel, parcels: (messages / in_parcel).clamp(2, MOST_PARCELS) / 2 * 2 }
    }

    fn parcel_bytes(self) -> usize {
        self.messages * self.size
    }

    /// The offset of the parcel that `side` sends on as its departure `number` in `lane`.
    fn parcel(self, lane: usize, side: usize, number: usize) -> usize {
        (lane * self.parcels + (number + side * self.parcels / 2) % self.parcels) * self.parcel_bytes()
    }

    /// Where in their parcel the message at `place` comes from and goes to.
    fn hop(self, place: usize) -> (usize, usize) {
        (place * self.size, (place + 1) % self.messages * self.size)
    }

    /// What the parcel that began as `original` holds after departure `number`, in two parts.
    fn contents(self, original: &[u8], number: usize) -> [&[u8]; 2] {
        let hops = number / (self.parcels / 2) + 1;
        let (early, late) =
            original[..self.parcel_bytes()].split_at((self.messages - hops % self.messages) * self.size);
        [late, early]
    }
}

/// Counts of parcels, but for `received`, which counts completed receives.
#[derive(Clone, Default)]
struct Lane {
    departed: usize,
    sent: usize,
    received: usize,
    arrived: usize,
}

pub struct Relay<'t> {
    t: &'t Rdma,
    link: Link<'t>,
    workload: Workload,
    layout: Layout,
    buffer: Tracked,
    region: Region,
    theirs: Remote,
    original: Vec<u8>,
    lanes: Vec<Lane>,
    naps: bool,
    is_forwarding: bool,
    next_comparison: Instant,
    /// What the last poll gave: ids, and immediate values.
    completed: Vec<(u64, u32)>,
    seen: Vec<u8>,
}

impl<'t> Relay<'t> {
    pub fn new(t: &'t Rdma, ends: &Ends, workload: Workload, memory: Memory) -> TestResult<Self> {
        ends.require(workload, memory)?;
        let lanes = t.options().queue_pairs;
        // A parcel that is to be read waits for two more trips: that of its notice, and that of the request.
        let bytes = ends.bytes_under_way() * if workload.operation == Operation::Read { 2 } else { 1 };
        let layout = Layout::new(workload.size, lanes, bytes.min(MOST_BYTES_UNDER_WAY));
        let original = t.pattern(lanes * layout.parcels * layout.parcel_bytes());
        let mut contents = vec![POISON; original.len()];
        for (lane, number) in (0..lanes).flat_map(|lane| (0..layout.parcels / 2).map(move |number| (lane, number))) {
            let (offset, length) = (layout.parcel(lane, t.rank(), number), layout.parcel_bytes());
            contents[offset..][..length].copy_from_slice(&original[offset..][..length]);
        }
        let (buffer, region) = t.registered(&ends.adapter, memory, contents)?;
        let depth = layout.parcels * (layout.messages + 1);
        let shape = Shape { connection: workload.connection, pairs: lanes, depth, inline: 0 };
        let (link, theirs) = Link::connect(t, ends, shape, &[region])?;
        let relay = Self {
            t,
            link,
            workload,
            layout,
            buffer,
            region,
            theirs: theirs[0],
            original,
            lanes: vec![Lane::default(); lanes],
            naps: ends.is_software(),
            is_forwarding: true,
            next_comparison: Instant::now() + BETWEEN_COMPARISONS,
            completed: Vec::new(),
            seen: vec![0; layout.parcel_bytes()],
        };
        (0..lanes).try_for_each(|lane| (0..layout.parcels).try_for_each(|number| relay.expect(lane, number)))?;
        Ok(relay)
    }

    /// Keeps the parcels going for `length`, and tells `count` when how many bytes have arrived.
    pub fn stream(&mut self, length: Duration, mut count: impl FnMut(Duration, usize)) -> TestResult {
        let start = Instant::now();
        (0..self.lanes.len()).try_for_each(|lane| self.forward(lane))?;
        while start.elapsed() < length {
            let parcels = self.step()?;
            if parcels > 0 {
                count(start.elapsed(), parcels * self.layout.parcel_bytes());
            }
        }
        Ok(())
    }

    /// For each lane, which the partner needs to know when all have arrived.
    pub fn departures(&self) -> Vec<usize> {
        self.lanes.iter().map(|lane| lane.departed).collect()
    }

    /// Sends nothing more, and waits for what is under way.
    pub fn drain(&mut self, partners_departures: &[usize]) -> TestResult {
        let (start, patience) = (Instant::now(), self.t.group().patience / 2);
        self.is_forwarding = false;
        let is_done = |(lane, &due): (&Lane, &usize)| lane.arrived == due && lane.sent == lane.departed;
        while !self.lanes.iter().zip(partners_departures).all(is_done) {
            if start.elapsed() > patience {
                let seconds = patience.as_secs_f64();
                return Err(Error::InvalidOutput(format!("messages were still missing after {seconds} s")).into());
            }
            self.step()?;
        }
        Ok(())
    }

    /// Compares the whole buffer. Each place holds its parcel as it last arrived.
    pub fn check(mut self) -> TestResult {
        for (index, lane) in self.lanes.iter().enumerate() {
            for number in lane.arrived.saturating_sub(self.layout.parcels)..lane.arrived {
                let offset = self.arrival(index, number);
                let [first, second] = self.layout.contents(&self.original[offset..], number);
                self.buffer.expect(offset, first);
                self.buffer.expect(offset + first.len(), second);
            }
        }
        self.t.contents(PAYLOADS, &self.buffer)
    }

    fn arrival(&self, lane: usize, number: usize) -> usize {
        self.layout.parcel(lane, 1 - self.t.rank(), number)
    }

    /// Without a reliable connection, each message carries its number, so that a loss shows.
    fn is_numbered(&self) -> bool {
        self.workload.connection != Connection::Rc
    }

    fn receives_in_a_parcel(&self) -> usize {
        if self.workload.operation == Operation::Send || self.is_numbered() { self.layout.messages } else { 1 }
    }

    /// Posts the receives of arrival `number`.
    fn expect(&self, lane: usize, number: usize) -> TestResult {
        let offset = self.arrival(lane, number);
        (0..self.receives_in_a_parcel()).try_for_each(|place| {
            let target = self.region.span(offset + self.layout.hop(place).1, self.layout.size);
            self.link.receive(lane, (self.workload.operation == Operation::Send).then_some(target), id(lane, RECEIVED))
        })
    }

    /// Handles what has completed, and says how many parcels have arrived.
    fn step(&mut self) -> TestResult<usize> {
        self.completed.clear();
        self.completed.extend(self.link.completions.poll()?.iter().map(|entry| (entry.wr_id, immediate_of(entry))));
        if self.completed.is_empty() && self.naps {
            std::thread::sleep(NAP);
        }
        let mut arrivals = 0;
        for index in 0..self.completed.len() {
            let (id, immediate) = self.completed[index];
            let lane = (id >> 2) as usize;
            let has_arrived = match id & 3 {
                SENT => {
                    self.lanes[lane].sent += 1;
                    false
                }
                RECEIVED => self.take_receive(lane, immediate)?,
                _ => true,
            };
            if has_arrived {
                self.compare_if_due(lane)?;
                self.lanes[lane].arrived += 1;
                arrivals += 1;
            }
            self.forward(lane)?;
        }
        Ok(arrivals)
    }

    /// Whether it completes a parcel.
    fn take_receive(&mut self, lane: usize, immediate: u32) -> TestResult<bool> {
        let (received, in_parcel) = (self.lanes[lane].received, self.receives_in_a_parcel());
        if self.is_numbered() && immediate != received as u32 {
            let connection = self.workload.connection.to_string().to_uppercase();
            return Err(Error::InvalidOutput(format!("a message was lost, and {connection} sends none again")).into());
        }
        self.lanes[lane].received += 1;
        if (received + 1) % in_parcel != 0 {
            return Ok(false);
        }
        self.expect(lane, received / in_parcel + self.layout.parcels)?;
        if self.workload.operation != Operation::Read {
            return Ok(true);
        }
        let offset = self.arrival(lane, received);
        for place in 0..self.layout.messages {
            let (from, to) = self.layout.hop(place);
            self.link.pairs[lane].post(Request {
                opcode: IBV_WR_RDMA_READ,
                local: Some(self.region.span(offset + to, self.layout.size)),
                remote: self.theirs.at(offset + from),
                id: (place + 1 == self.layout.messages).then_some(id(lane, FETCHED)),
                immediate: 0,
            })?;
        }
        Ok(false)
    }

    fn compare_if_due(&mut self, lane: usize) -> TestResult {
        let start = Instant::now();
        if start < self.next_comparison {
            return Ok(());
        }
        let number = self.lanes[lane].arrived;
        let offset = self.arrival(lane, number);
        self.buffer.read_at(offset, &mut self.seen)?;
        let [first, second] = self.layout.contents(&self.original[offset..], number);
        let is_right = self.seen.split_at(first.len()) == (first, second);
        let guarded = |parts: &[&[u8]]| [parts, &[&[POISON; GUARD_BYTES]]].concat().concat();
        let mismatch = (!is_right).then(|| Mismatch::of_buffers(&guarded(&[first, second]), &guarded(&[&self.seen])));
        self.next_comparison = start + BETWEEN_COMPARISONS.max(start.elapsed() * PAUSE_FOR_EACH_COMPARISON);
        self.t.judge(PAYLOADS, mismatch.flatten())
    }

    /// Sends on each parcel that is here, as far as the queue has room.
    fn forward(&mut self, lane: usize) -> TestResult {
        loop {
            let Lane { departed, sent, arrived, .. } = self.lanes[lane];
            let parcels = self.layout.parcels;
            if !self.is_forwarding || departed == parcels / 2 + arrived || departed - sent == parcels {
                return Ok(());
            }
            self.depart(lane, departed)?;
            self.lanes[lane].departed += 1;
        }
    }

    fn depart(&self, lane: usize, number: usize) -> TestResult {
        let (pair, sent) = (&self.link.pairs[lane], Some(id(lane, SENT)));
        if self.workload.operation == Operation::Read {
            // An empty message tells the partner to fetch it.
            return Ok(pair.post(Request { opcode: IBV_WR_SEND, id: sent, ..Request::default() })?);
        }
        let (Layout { size, messages, .. }, offset) = (self.layout, self.layout.parcel(lane, self.t.rank(), number));
        for place in 0..messages {
            let ((from, to), is_last) = (self.layout.hop(place), place + 1 == messages);
            let opcode = match self.workload.operation {
                Operation::Send if self.is_numbered() => IBV_WR_SEND_WITH_IMM,
                Operation::Send => IBV_WR_SEND,
                _ if is_last || self.is_numbered() => IBV_WR_RDMA_WRITE_WITH_IMM,
                _ => IBV_WR_RDMA_WRITE,
            };
            pair.post(Request {
                opcode,
                local: Some(self.region.span(offset + from, size)),
                remote: self.theirs.at(offset + to),
                immediate: (number * messages + place) as u32,
                id: sent.filter(|_| is_last),
            })?;
        }
        Ok(())
    }
}

fn id(lane: usize, kind: u64) -> u64 {
    (lane as u64) << 2 | kind
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether one lane's parcels hold what they should after `hops`, if the message `lost` is never written.
    fn is_intact(layout: Layout, hops: usize, lost: Option<usize>) -> bool {
        let original: Vec<u8> = (0..layout.parcels * layout.parcel_bytes()).map(|byte| byte as u8).collect();
        let (mut sides, mut written) = ([original.clone(), original.clone()], 0);
        let departures = hops * layout.parcels / 2;
        for (number, side) in (0..departures).flat_map(|number| [(number, 0), (number, 1)]) {
            let offset = layout.parcel(0, side, number);
            for (from, to) in (0..layout.messages).map(|place| layout.hop(place)) {
                if lost != Some(written) {
                    sides[1 - side][offset + to] = sides[side][offset + from];
                }
                written += 1;
            }
        }
        (departures - layout.parcels / 2..departures).flat_map(|number| [(number, 0), (number, 1)]).all(
            |(number, side)| {
                let offset = layout.parcel(0, side, number);
                sides[1 - side][offset..].starts_with(&layout.contents(&original[offset..], number).concat())
            },
        )
    }

    #[test]
    fn any_lost_message_shows_at_the_end() {
        for (messages, parcels) in [(3, 2), (4, 4), (16, 6)] {
            let layout = Layout { size: 1, messages, parcels };
            assert!(is_intact(layout, 7, None));
            assert!((0..7 * parcels * messages).all(|lost| !is_intact(layout, 7, Some(lost))));
        }
    }

    #[test]
    fn a_fast_link_has_all_of_its_bytes_under_way() {
        let Layout { messages, parcels, .. } = Layout::new(64 * KIB, 4, 64 * MIB);
        assert_eq!((messages, parcels), (16, 16));
        let Layout { messages, parcels, .. } = Layout::new(64 * KIB, 4, 8 * MIB);
        assert_eq!((messages, parcels), (ENOUGH_MESSAGES, 4));
        let Layout { messages, parcels, .. } = Layout::new(8 * MIB, 4, 64 * MIB);
        assert_eq!((messages, parcels), (FEWEST_MESSAGES, 2));
    }
}
