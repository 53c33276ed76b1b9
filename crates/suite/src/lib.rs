//! The cases. Each top-level module is an area, and gives its name to the ids of the cases in it.

mod array;
mod atomic;
mod bandwidth;
mod block;
mod builtin;
pub mod calls;
mod clock;
mod collective;
mod context;
mod copy;
mod device;
mod error;
mod event;
mod fault;
mod fill;
mod graph;
mod health;
mod hip;
mod image;
mod init;
mod kernel;
mod latency;
mod launch;
mod managed;
mod math;
mod measuring;
mod memory;
mod mipmap;
mod module;
mod object;
mod occupancy;
mod peer;
mod pipe;
mod platform;
mod pool;
mod program;
mod queue;
mod rdma;
mod sequence;
mod stream;
mod sub_group;
mod svm;
mod texture;
mod throughput;
mod virtual_memory;
mod warp;
mod work_group;

pub use gpuvet_harness::registry::Case;

/// Every case: by area, then in the order of the source.
pub fn cases() -> Vec<Case> {
    let mut cases = gpuvet_harness::registry::cases();
    hip::annotate(&mut cases);
    cases
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    #[test]
    fn ids_are_unique_and_safe_to_type() {
        let mut seen = HashSet::new();
        for info in super::cases().iter().flat_map(super::Case::infos) {
            let id = info.id.as_str();
            assert!(id.chars().all(|c| c.is_ascii_alphanumeric() || "/:=_.+-".contains(c)), "{id}");
            assert!(id.split(':').skip(1).all(|parameter| parameter.matches('=').count() == 1), "{id}");
            assert!(seen.insert((info.api, id.to_lowercase())), "{id} is defined twice");
        }
    }

    #[test]
    fn no_id_is_the_start_of_another() {
        let cases = super::cases();
        let ids: HashSet<&str> = cases.iter().map(|case| case.id.as_str()).collect();
        for id in &ids {
            // A selector stops at the end of a value, so only an id without parameters can also select `name_more`.
            let family_length = id.find(':').unwrap_or(id.len());
            let ends = (1..family_length).chain(id.match_indices(':').map(|(colon, _)| colon));
            for start in ends.map(|end| &id[..end]) {
                assert!(!ids.contains(start), "{start} could not be run without {id}");
            }
        }
    }
}
