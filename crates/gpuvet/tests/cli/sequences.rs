//! Random programs, on a runtime that keeps their order and on one that loses it.

use crate::support::*;

/// The lines of a failure's shrunk program.
fn steps(result: &serde_json::Value) -> Vec<String> {
    let seen = result["evidence"]["findings"][0]["seen"].as_str().unwrap();
    seen.lines().filter_map(|line| line.strip_prefix("  thread ")).map(Into::into).collect()
}

#[test]
fn they_pass_where_order_is_kept() {
    Gpuvet::on_fake(&["sequence/"]).run().exits(0).counts(&[("pass", 16)]);
}

#[test]
fn a_dropped_wait_fails_and_shrinks_to_a_few_calls() {
    for (call, selector) in [
        ("cuStreamWaitEvent", "sequence/random:threads=2:seed={5,6,7}"),
        ("cuEventSynchronize", "sequence/random:threads=2:seed=6"),
        ("cuStreamSynchronize", "sequence/random:threads=2:seed=0"),
    ] {
        let mut gpuvet = Gpuvet::with_fault(&format!("status=0@{call}"), &[selector]);
        for result in gpuvet.run().exits(1).says("a gate holds").results() {
            let steps = steps(&result);
            assert_eq!(result["outcome"], "fail");
            assert!(steps.len() <= 7 && steps.iter().any(|step| step.contains(call)), "{steps:#?}");
        }
    }
}

#[test]
fn any_seed_can_be_run_and_replayed() {
    let with_seeds = |seeds| {
        Gpuvet::with_fault("status=0@cuStreamWaitEvent", &["sequence/random:threads=4"]).env("GPUVET_SEEDS", seeds)
    };
    let id = "sequence/random:threads=4:seed=1001";
    let among_others = with_seeds("1000-1001").run().exits(1).counts(&[("fail", 2)]).result(id);
    let alone =
        with_seeds("1001").run().exits(1).counts(&[("fail", 1)]).says("replay it with GPUVET_SEEDS=1001").result(id);
    assert!(!steps(&among_others).is_empty() && !steps(&alone).is_empty());
    with_seeds("many").run().exits(3).says("GPUVET_SEEDS is neither a seed nor a range");
}
