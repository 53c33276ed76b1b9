//! `gpuvet check`, on the fake driver and its NVML.

use serde_json::Value;

use crate::support::*;

/// The fake is as quick as the test machine happens to be.
const PATIENT: &str = "[[limit]]\ncases = 'latency/'\nmax = 1e9\n";

fn check(library: &str, settings: &[(&str, &str)]) -> Gpuvet {
    let gpuvet = Gpuvet::new(&["check", "--lib", library, "--duration", "0.1", "--limits", "limits.toml"])
        .file("limits.toml", PATIENT);
    let gpuvet = gpuvet.env("FAKE_CUDA_FREE_BYTES", "600000000").env("GPUVET_PROXY_TARGET", &fake());
    settings.iter().fold(gpuvet, |gpuvet, (name, value)| gpuvet.env(&format!("FAKE_CUDA_{name}"), value))
}

fn verdicts(finished: &Finished) -> Vec<String> {
    finished.report()["health"]
        .as_array()
        .unwrap()
        .iter()
        .map(|health| health["verdict"].as_str().unwrap().into())
        .collect()
}

#[test]
fn each_gpu_gets_its_own_verdict() {
    let mut gpuvet = check(&fake(), &[("DEVICES", "2"), ("LINK_WIDTH", "8")]).args(&["--prometheus", "node.prom"]);
    let finished = gpuvet.run().exits(1).says("x8, and should be").says("reseat").says("kept four patterns");
    assert_eq!(verdicts(&finished), ["healthy", "degraded"]);
    assert_eq!(std::fs::read_to_string(gpuvet.path("node.prom")).unwrap(), finished.read("gpuvet.prom"));
    assert!(finished.read("junit.xml").contains("type=\"degraded\""));
}

#[test]
fn without_nvml_only_its_checks_are_lost_and_the_report_serves_as_a_baseline() {
    let mut gpuvet = check(&fake(), &[("NVML_STATUS", "9")]);
    let mut report = gpuvet.run().exits(0).says("HEALTHY").says("NVML is not available").report();
    for figure in report["results"]
        .as_array_mut()
        .unwrap()
        .iter_mut()
        .filter_map(|result| result["evidence"].get_mut("measurements"))
    {
        figure[0]["spread"] = 0.into();
        figure[0]["median"] = Value::from(if figure[0]["unit"] == "us" { 1e-3 } else { 1e9 });
    }
    let against = |report: &Value| {
        check(&fake(), &[]).args(&["--baseline", "before.json"]).file("before.json", report.to_string()).run()
    };
    against(&report).exits(1).says("worse than the baseline's");
    report["targets"][0]["device"]["name"] = "another model".into();
    against(&report).exits(3).says("no figures of a GPU like this one");
}

#[test]
fn a_flipped_bit_is_faulty_and_slow_copies_are_degraded() {
    check(&proxy(), &[]).run().exits(0);
    let mut flipping = check(&proxy(), &[]).env("GPUVET_FAULT", "flip@cuMemcpyDtoH_v2");
    assert_eq!(verdicts(&flipping.run().exits(1).says("take the node out of service")), ["faulty"]);
    let mut slow =
        check(&proxy(), &[("LINK_GENERATION", "1")]).env("GPUVET_FAULT", "delay=100000@cuMemcpyHtoDAsync_v2");
    let finished = slow.run().exits(1).says("% of what the hardware allows (PCIe 1 x16)");
    assert_eq!(verdicts(&finished), ["degraded"]);
    assert_eq!(
        finished.column("id").iter().filter(|id| id.starts_with("bandwidth/host:direction=to_device")).count(),
        3
    );
}

#[test]
fn a_busy_gpu_is_inconclusive_and_left_alone() {
    // A context would crash the worker.
    let mut known = check(&proxy(), &[("PROCESSES", "2")]).env("GPUVET_FAULT", "crash@cuCtxCreate_v2");
    assert!(known.run().exits(3).says("busy with 2 other processes").results().is_empty());
    let mut unseen = check(&fake(), &[("PAUSED_PERCENT", "50"), ("NVML_STATUS", "9")]);
    assert!(
        unseen
            .run()
            .exits(3)
            .says("had the GPU for 50% of the time")
            .column("outcome")
            .iter()
            .all(|outcome| outcome == "skip")
    );
    let mut newcomer = check(&fake(), &[("NEIGHBOUR_AT_BYTES", "200000000")]);
    let finished = newcomer.run().exits(3).says("the test made room");
    assert_eq!(finished.result("health/load")["outcome"], "skip");
}

#[test]
fn a_passive_check_reads_a_busy_node_without_the_driver() {
    let passive = |name: &str, value: &str| {
        Gpuvet::new(&["check", "--passive", "--duration", "0.1"])
            .env("FAKE_CUDA_DEVICES", "2")
            .env(&format!("FAKE_CUDA_{name}"), value)
    };
    assert_eq!(verdicts(&passive("PROCESSES", "3").run().exits(0)), ["healthy", "healthy"]);
    assert_eq!(
        verdicts(&passive("UNCORRECTED", "1").run().exits(1).says("1 uncorrectable ECC error")),
        ["healthy", "faulty"]
    );
    assert_eq!(verdicts(&passive("UNCORRECTED", "1").args(&["--device", "0"]).run().exits(0)), ["healthy"]);
    assert_eq!(verdicts(&passive("LOST", "1").run().exits(1)), ["healthy", "healthy", "faulty"]);
    passive("NVML_STATUS", "9").run().exits(3).says("NVML is not available");
    passive("PROCESSES", "0").args(&["--expect-gpus", "2"]).run().exits(0);
    passive("PROCESSES", "0").args(&["--expect-gpus", "8"]).run().exits(1).says("2 GPUs found, of 8 expected");
}

#[test]
fn no_gpu_is_inconclusive_unless_one_was_expected() {
    check(&fake(), &[("DEVICES", "0")]).run().exits(3).says("no GPU was found");
    check(&fake(), &[("DEVICES", "0")]).args(&["--expect-gpus", "1"]).run().exits(1).says("FAULTY");
    check(&proxy(), &[]).env("GPUVET_FAULT", "status=803@cuInit").run().exits(3).says("CUDA cannot use the GPU");
}

#[test]
fn limits_that_would_never_apply_are_refused() {
    let files = [
        ("[[limit]]\ncases = 'bandwith/'\nmin = 1", "limits.toml:2:9: this selects nothing"),
        ("[[limit]]\ncases = 'bandwidth/'", "limits.toml:1:1: a limit needs"),
        ("[[limit]]\ncases = 'bandwidth/'\nmin_share = 90", "write 0.9"),
        ("[[limit]]\ncases = 'bandwidth/'\nmin = 1\nmeasurement = 'speed'", "limits.toml:4:15: `speed` is none of"),
        ("link_with = 8", "limits.toml:1:1: unknown field"),
    ];
    for (text, message) in files {
        check(&fake(), &[]).file("limits.toml", text).run().exits(2).says(message);
    }
    check(&fake(), &[]).args(&["--baseline", "limits.toml"]).run().exits(2).says("the report is damaged");
}

#[test]
fn a_driver_that_crashes_at_its_start_is_faulty() {
    let mut gpuvet = check(&proxy(), &[]).env("GPUVET_FAULT", "crash@cuInit");
    let finished = gpuvet.run().exits(1).says("CUDA did not answer");
    assert!(verdicts(&finished).contains(&"faulty".into()));
}
