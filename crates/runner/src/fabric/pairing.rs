//! Which ranks are paired, round by round.

use std::collections::{BTreeMap, HashMap, HashSet};

/// This many partners show whether a node or a link is slow, however large the job is.
const MAX_ROUNDS: usize = 63;

/// Each rank's place among those of its host.
pub fn local_ranks(hosts: &[String]) -> Vec<usize> {
    let mut counts: HashMap<&str, usize> = HashMap::new();
    hosts.iter().map(|host| *counts.entry(host).and_modify(|count| *count += 1).or_default()).collect()
}

/// A round-robin tournament in each rail, which is the ranks of one local rank. On a single host, all form one rail.
pub fn rounds(hosts: &[String]) -> Vec<Vec<[u32; 2]>> {
    let is_one_host = hosts.iter().all(|host| *host == hosts[0]);
    let mut rails: BTreeMap<usize, Vec<u32>> = BTreeMap::new();
    for (rank, local_rank) in (0..).zip(local_ranks(hosts)) {
        rails.entry(if is_one_host { 0 } else { local_rank }).or_default().push(rank);
    }
    let round = |number| rails.values().flat_map(|rail| round_of(rail, number)).collect::<Vec<_>>();
    (0..MAX_ROUNDS).map(round).take_while(|pairs| !pairs.is_empty()).collect()
}

/// The circle method: one seat stays, and the others turn. In a rail of odd size that seat is empty.
fn round_of(rail: &[u32], number: usize) -> Vec<[u32; 2]> {
    let turning = rail.len().next_multiple_of(2) - 1;
    let seats = |step: usize| {
        if step == 0 { [number, turning] } else { [(number + step) % turning, (number + turning - step) % turning] }
    };
    let pair = |[a, b]: [usize; 2]| Some([*rail.get(a.min(b))?, *rail.get(a.max(b))?]);
    (0..turning.div_ceil(2)).filter(|_| number < turning).map(seats).filter_map(pair).collect()
}

/// The first round, and then a pair for each rank that sat it out.
pub fn one_partner_each(rounds: &[Vec<[u32; 2]>]) -> Vec<Vec<[u32; 2]>> {
    let Some(first) = rounds.first() else { return Vec::new() };
    let paired: HashSet<u32> = first.iter().flatten().copied().collect();
    let rest = rounds.get(1).into_iter().flatten().filter(|pair| pair.iter().any(|rank| !paired.contains(rank)));
    [first.clone(), rest.copied().collect()].into_iter().filter(|round| !round.is_empty()).collect()
}

/// The ranks that are alone in their rail, as where one host has more ranks than any other.
pub fn unpaired(rounds: &[Vec<[u32; 2]>], ranks: u32) -> Vec<u32> {
    let paired: HashSet<u32> = one_partner_each(rounds).into_iter().flatten().flatten().collect();
    (0..ranks).filter(|rank| !paired.contains(rank)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(nodes: usize, ranks_each: usize) -> Vec<String> {
        (0..nodes * ranks_each).map(|rank| format!("node{}", rank / ranks_each)).collect()
    }

    #[test]
    fn every_pair_of_a_rail_meets_once_and_no_rank_twice_in_a_round() {
        for (nodes, ranks_each) in [(2, 8), (3, 2), (7, 1), (64, 8), (1024, 8)] {
            let rounds = rounds(&hosts(nodes, ranks_each));
            let pairs: HashSet<[u32; 2]> = rounds.iter().flatten().copied().collect();
            assert_eq!(pairs.len(), ranks_each * nodes * (nodes - 1).min(MAX_ROUNDS) / 2);
            assert_eq!(pairs.len(), rounds.iter().map(Vec::len).sum::<usize>());
            assert!(pairs.iter().all(|&[a, b]| a < b && (b - a).is_multiple_of(ranks_each as u32)));
            assert!(rounds.iter().all(|round| round.iter().flatten().collect::<HashSet<_>>().len() == 2 * round.len()));
            assert!(unpaired(&rounds, (nodes * ranks_each) as u32).is_empty());
        }
    }

    #[test]
    fn a_hosts_surplus_ranks_have_no_partner() {
        assert_eq!(unpaired(&rounds(&hosts(2, 4)[..6]), 6), [2, 3]);
    }

    #[test]
    fn the_ranks_of_a_single_host_pair_with_each_other() {
        assert_eq!(rounds(&hosts(1, 3)), [[[1, 2]], [[0, 2]], [[0, 1]]]);
    }
}
