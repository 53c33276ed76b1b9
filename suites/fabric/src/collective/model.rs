//! What each rank puts into a collective, and what it has to get out.

use gpuvet_fabric::Buffer;
use gpuvet_harness::Pattern;
use gpuvet_harness::collective::prelude::*;

pub const REDUCING: [Kind; 3] = [Kind::Allreduce, Kind::ReduceScatter, Kind::Reduce];

#[derive(Clone, Copy)]
pub struct Model {
    pub kind: Kind,
    pub element: Element,
    pub reduction: Reduction,
    pub root: usize,
    /// The elements in a block.
    pub count: usize,
    pub ranks: usize,
    /// Narrows an alltoallv to the pairs of ranks that add up to this, modulo the number of ranks.
    pub pairs_of_sum: Option<usize>,
    /// The same on every rank.
    pub seed: u64,
}

impl Model {
    fn reduces(&self) -> bool {
        REDUCING.contains(&self.kind)
    }

    /// A whole number. No order of reducing them rounds, or overflows a signed type.
    fn value(&self, rank: usize, index: usize) -> i64 {
        let random = (Pattern::new(self.seed.wrapping_add((rank as u64) << 44)).word(index) >> 33) as i64;
        match (self.reduces(), self.reduction, self.element) {
            // At most three ranks give a factor other than 1.
            (true, Reduction::Product, _) => {
                if (rank + index) % self.ranks < 3 {
                    2 + random % 4
                } else {
                    1
                }
            }
            (_, _, Element::U8) => random % 101,
            (true, ..) => random % 2001 - 1000,
            (false, ..) => random % (1 << 24) - (1 << 23),
        }
    }

    fn bytes(&self, values: impl Iterator<Item = i64>) -> Vec<u8> {
        let mut bytes = Vec::new();
        values.for_each(|value| match self.element {
            Element::U8 => bytes.push(value as u8),
            Element::I32 => bytes.extend((value as i32).to_ne_bytes()),
            // Where that keeps the result exact, the high half carries the value too.
            Element::I64 if self.reduction != Reduction::Product => bytes.extend((value * 0x1_0000_0001).to_ne_bytes()),
            Element::I64 => bytes.extend(value.to_ne_bytes()),
            Element::F32 => bytes.extend((value as f32).to_ne_bytes()),
            Element::F64 => bytes.extend((value as f64).to_ne_bytes()),
        });
        bytes
    }

    /// The operation as `rank` starts it. Without `send` it is in place.
    pub fn collective<'b>(&self, rank: usize, send: Option<&'b Buffer>, receive: &'b Buffer) -> Collective<'b> {
        let Self { kind, element, reduction, root, count, .. } = *self;
        Collective { kind, element, reduction, root, count, send, receive, uneven: self.uneven(rank) }
    }

    /// What an alltoallv of `rank` sends and receives: blocks of none, one or two times the count, with gaps.
    pub fn uneven(&self, rank: usize) -> [Uneven; 2] {
        if self.kind != Kind::Alltoallv {
            return Default::default();
        }
        let layout = |count: &dyn Fn(usize) -> usize| Uneven {
            counts: (0..self.ranks).map(|peer| count(peer) as u64).collect(),
            offsets: (0..self.ranks).map(|peer| (peer * self.stride()) as u64).collect(),
        };
        [layout(&|to| self.sent(rank, to)), layout(&|from| self.sent(from, rank))]
    }

    fn sent(&self, from: usize, to: usize) -> usize {
        match (self.kind, self.pairs_of_sum) {
            (Kind::Alltoallv, Some(sum)) => usize::from(from != to && (from + to) % self.ranks == sum) * self.count,
            (Kind::Alltoallv, None) => (from + 2 * to + 1) % 3 * self.count,
            _ => self.count,
        }
    }

    /// From the start of one block to the next, in elements.
    fn stride(&self) -> usize {
        if self.kind == Kind::Alltoallv { 2 * self.count + 3 } else { self.count }
    }

    pub fn block_bytes(&self) -> usize {
        self.stride() * self.element.bytes()
    }

    pub fn input(&self, rank: usize) -> Vec<u8> {
        self.bytes((0..self.kind.blocks(self.ranks).0 * self.stride()).map(|index| self.value(rank, index)))
    }

    /// The blocks that `rank` receives, in order. A rank that is not the root of a gather or a reduce has none.
    pub fn output(&self, rank: usize) -> Vec<Vec<u8>> {
        let block = |from: usize, block: usize| {
            self.bytes((0..self.sent(from, rank)).map(|index| self.value(from, block * self.stride() + index)))
        };
        let reduced = |block: usize| self.bytes((0..self.count).map(|index| self.reduce(block * self.count + index)));
        match self.kind {
            Kind::Reduce | Kind::Gather if rank != self.root => Vec::new(),
            Kind::Barrier => Vec::new(),
            Kind::Allreduce | Kind::Reduce => vec![reduced(0)],
            Kind::ReduceScatter => vec![reduced(rank)],
            Kind::Broadcast => vec![block(self.root, 0)],
            Kind::Scatter => vec![block(self.root, rank)],
            Kind::Allgather | Kind::Gather => (0..self.ranks).map(|from| block(from, 0)).collect(),
            Kind::Alltoall | Kind::Alltoallv => (0..self.ranks).map(|from| block(from, rank)).collect(),
        }
    }

    fn reduce(&self, index: usize) -> i64 {
        let values = (0..self.ranks).map(|rank| self.value(rank, index));
        match self.reduction {
            Reduction::Sum => values.sum(),
            Reduction::Product => values.product(),
            Reduction::Min => values.min().unwrap_or(0),
            Reduction::Max => values.max().unwrap_or(0),
        }
    }

    /// Bus bandwidth over algorithm bandwidth, as nccl-tests defines it.
    pub fn bus_factor(&self) -> f64 {
        let others = (self.ranks - 1) as f64 / self.ranks as f64;
        match self.kind {
            Kind::Allreduce => 2.0 * others,
            Kind::Broadcast | Kind::Reduce => 1.0,
            _ => others,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn model(kind: Kind, reduction: Reduction, ranks: usize) -> Model {
        Model { kind, element: Element::I32, reduction, root: 1, count: 5, ranks, pairs_of_sum: None, seed: 9 }
    }

    fn numbers(bytes: &[u8]) -> Vec<i32> {
        bytemuck::pod_collect_to_vec(bytes)
    }

    #[test]
    fn a_reduce_scatter_gives_each_rank_its_block_of_the_sum() {
        let model = model(Kind::ReduceScatter, Reduction::Sum, 3);
        let sum = |index: usize| (0..3).map(|rank| numbers(&model.input(rank))[index]).sum::<i32>();
        assert_eq!(numbers(&model.output(2)[0]), (10..15).map(sum).collect::<Vec<_>>());
    }

    #[test]
    fn both_ends_of_an_alltoallv_agree() {
        let model = model(Kind::Alltoallv, Reduction::Sum, 4);
        for (from, to) in (0..16).map(|pair| (pair / 4, pair % 4)) {
            let ([sent, _], [_, received]) = (model.uneven(from), model.uneven(to));
            assert_eq!(sent.counts[to], received.counts[from]);
            assert_eq!(
                numbers(&model.output(to)[from]),
                numbers(&model.input(from))[sent.offsets[to] as usize..][..sent.counts[to] as usize]
            );
        }
    }

    #[test]
    fn results_stay_exact_in_single_precision_at_8192_ranks() {
        for reduction in Reduction::iter() {
            assert!((0..5).all(|index| model(Kind::Allreduce, reduction, 8192).reduce(index).abs() < 1 << 24));
        }
    }
}
