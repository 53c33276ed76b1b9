//! One rank's buffers for one collective.

use gpuvet_harness::collective::prelude::*;

use super::model::Model;

pub struct Fixture {
    pub model: Model,
    pub send: Option<Tracked>,
    pub receive: Tracked,
}

/// A sum of 32-bit integers, whose root is the last rank: a root of 0 would hide one that is ignored.
pub fn model(t: &Collectives, kind: Kind, count: usize) -> Model {
    Model {
        kind,
        element: Element::I32,
        reduction: Reduction::Sum,
        root: t.ranks() - 1,
        count,
        ranks: t.ranks(),
        pairs_of_sum: None,
        seed: t.seed(),
    }
}

impl Fixture {
    pub fn new(t: &Collectives, model: Model, memory: Memory, in_place: bool) -> TestResult<Self> {
        let (rank, (sent, received)) = (t.rank(), model.kind.blocks(model.ranks));
        // A broadcast has one buffer, and a reduce is in place only at its root.
        let in_place =
            model.kind == Kind::Broadcast || (in_place && (model.kind != Kind::Reduce || rank == model.root));
        let input = model.input(rank);
        let mut contents = vec![POISON; if in_place { sent.max(received) } else { received } * model.block_bytes()];
        if in_place && (model.kind != Kind::Broadcast || rank == model.root) {
            contents[if sent < received { rank * model.block_bytes() } else { 0 }..][..input.len()]
                .copy_from_slice(&input);
        }
        let send = (!in_place).then(|| t.holding(memory, input)).transpose()?;
        Ok(Self { model, send, receive: t.holding(memory, contents)? })
    }

    pub fn collective(&self, rank: usize) -> Collective<'_> {
        self.model.collective(rank, self.send.as_deref(), &self.receive)
    }

    pub fn check(mut self, t: &Collectives) -> TestResult {
        let (block, output) = (self.model.block_bytes(), self.model.output(t.rank()));
        let is_part = self.model.kind == Kind::ReduceScatter && self.send.is_none();
        if is_part || output.is_empty() {
            // The libraries may use the rest of an in-place buffer, and the output of a rank that gets none.
            let seen: Vec<u8> = t.results(&self.receive)?;
            self.receive.expect(0, &seen);
        }
        for (index, bytes) in output.iter().enumerate() {
            self.receive.expect(if is_part { t.rank() } else { index } * block, bytes);
        }
        t.contents("the output", &self.receive)?;
        self.send.map_or(Ok(()), |send| t.contents("the input", &send))
    }
}
