//! Buffers of gigabytes, too large for a model on the host. They repeat a tile whose length is a prime, so data that
//! lands in another chunk, block or rank's place differs from what belongs there.

use gpuvet_fabric::Buffer;
use gpuvet_harness::collective::prelude::*;
use gpuvet_harness::{GUARD_BYTES, Pattern};

use super::model::{Model, REDUCING};

/// In elements.
const TILE: usize = 1_048_573;
/// Each rank starts this much further into the tile, where data is only moved.
const SHIFT_PER_RANK: usize = 7919;
const ELEMENT: usize = size_of::<f32>();

pub struct Tiled {
    model: Model,
    send: Buffer,
    receive: Buffer,
}

/// What a rank adds to each element of a sum. With it, 8,192 ranks' sums are exact in single precision.
fn weight(rank: usize) -> f32 {
    (rank % 1021 + 1) as f32
}

/// The elements of `tile` from `start` on, over and over, as pieces with their places among the `count`.
fn pieces(tile: &[f32], start: usize, count: usize) -> impl Iterator<Item = (usize, &[f32])> {
    let mut done = 0;
    std::iter::from_fn(move || {
        let rest = &tile[(start + done) % tile.len()..];
        let piece = (done, &rest[..rest.len().min(count - done)]);
        done += piece.1.len();
        (!piece.1.is_empty()).then_some(piece)
    })
}

impl Tiled {
    /// For a sum of floats, or for moving them.
    pub fn new(t: &Collectives, model: Model, memory: Memory) -> TestResult<Self> {
        let (sent, received) = model.kind.blocks(model.ranks);
        let (sent, received) = (sent * model.count, received * model.count);
        if memory == Memory::Host && (sent + received) * ELEMENT > t.host_budget() {
            return Err(Stop::Skip("it needs more than the rank's share of half of the available host memory".into()));
        }
        let (send, receive) =
            (t.allocate(memory, sent * ELEMENT)?, t.allocate(memory, received * ELEMENT + GUARD_BYTES)?);
        let tiled = Self { model, send, receive };
        // No rank fills its buffers if another has no room for them.
        t.barrier()?;
        let (input, start) = if tiled.reduces() {
            (tiled.tile(1.0, weight(t.rank())), 0)
        } else {
            (tiled.tile(1.0, 0.0), t.rank() * SHIFT_PER_RANK)
        };
        let poison = vec![bytemuck::cast([POISON; ELEMENT]); TILE];
        let fills =
            [(&tiled.send, &input, start, sent), (&tiled.receive, &poison, 0, received + GUARD_BYTES / ELEMENT)];
        for (buffer, tile, start, count) in fills {
            pieces(tile, start, count)
                .try_for_each(|(place, piece)| buffer.write_at(place * ELEMENT, bytemuck::cast_slice(piece)))?;
        }
        t.drain()?;
        Ok(tiled)
    }

    pub fn collective(&self, rank: usize) -> Collective<'_> {
        self.model.collective(rank, Some(&self.send), &self.receive)
    }

    /// Compares every element of the output.
    pub fn check(&self, t: &Collectives) -> TestResult {
        let (Model { kind, count, ranks, .. }, rank) = (self.model, t.rank());
        let tile =
            if self.reduces() { self.tile(ranks as f32, (0..ranks).map(weight).sum()) } else { self.tile(1.0, 0.0) };
        let (blocks, mut seen) = (kind.blocks(ranks).1, vec![0f32; TILE]);
        for block in 0..blocks {
            let start = match kind {
                Kind::Allreduce => 0,
                Kind::ReduceScatter => rank * count,
                Kind::Allgather => block * SHIFT_PER_RANK,
                Kind::Alltoall => block * SHIFT_PER_RANK + rank * count,
                _ => unreachable!("no case runs {kind} at this size"),
            };
            for (place, expected) in pieces(&tile, start, count) {
                let (first, seen) = (block * count + place, &mut seen[..expected.len()]);
                self.receive.read_at(first * ELEMENT, bytemuck::cast_slice_mut(seen))?;
                let is_right = bytemuck::cast_slice::<_, u8>(seen) == bytemuck::cast_slice::<_, u8>(expected);
                let wrong = (!is_right)
                    .then(|| (0..seen.len()).find(|&index| seen[index].to_bits() != expected[index].to_bits()));
                let describe = |index: usize| {
                    (format!("{} at element {}", expected[index], first + index), seen[index].to_string())
                };
                t.judge("the output", wrong.flatten().map(describe))?;
            }
        }
        let mut guard = [0; GUARD_BYTES];
        self.receive.read_at(blocks * count * ELEMENT, &mut guard)?;
        t.equal_lists("the guard bytes after the output", &[POISON; GUARD_BYTES], &guard)
    }

    fn reduces(&self) -> bool {
        REDUCING.contains(&self.model.kind)
    }

    /// Whole numbers. Those of a sum are from 1 to 1,000 before they are scaled.
    fn tile(&self, factor: f32, addend: f32) -> Vec<f32> {
        let most = if self.reduces() { 1000 } else { 1 << 24 };
        let words = Pattern::new(self.model.seed).words(0, TILE);
        words.into_iter().map(|word| ((word >> 33) % most + 1) as f32 * factor + addend).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_go_round_the_tile() {
        let tile = [0.0, 1.0, 2.0];
        assert_eq!(pieces(&tile, 4, 6).collect::<Vec<_>>(), [(0, &tile[1..]), (2, &tile[..]), (5, &tile[..1])]);
    }

    #[test]
    fn the_largest_sum_of_8192_ranks_is_exact() {
        assert!(8192.0 * 1000.0 + (0..8192).map(weight).sum::<f32>() < (1 << 24) as f32);
    }
}
