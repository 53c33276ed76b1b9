//! Files that gpuvet 0.1.0 wrote or read. Users have such files, so these are never changed to suit the code.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::support::*;

/// Each kind of run, with its exit status and a text of its summary.
pub const RUNS: [(&str, i32, &str); 4] = [
    ("run", 1, "7 pass, 5 skip, 2 fail (1 unexpected)"),
    ("bench", 0, "1000 to 1003 by multiprocessor"),
    ("check", 1, "0 of 18 NVLinks are up"),
    ("fabric", 0, "rank 0 of 2 on 1 host"),
];
const FILES: [&str; 2] = ["events.jsonl", "report.json"];

pub fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/format-1").join(name)
}

fn path(name: &str) -> String {
    sample(name).display().to_string()
}

fn report_of(kind: &str) -> Value {
    serde_json::from_slice(&std::fs::read(sample(kind).join("report.json")).unwrap()).unwrap()
}

/// Fields may have been added since.
#[track_caller]
fn assert_holds(new: &Value, old: &Value) {
    match old {
        Value::Object(fields) => fields.iter().for_each(|(name, field)| assert_holds(&new[name], field)),
        Value::Array(items) => {
            assert_eq!(new.as_array().map(Vec::len), Some(items.len()), "{old}");
            items.iter().enumerate().for_each(|(index, item)| assert_holds(&new[index], item));
        }
        _ => assert_eq!(new, old),
    }
}

#[test]
fn either_file_of_a_run_gives_its_whole_report_again() {
    for ((kind, status, text), file) in RUNS.into_iter().flat_map(|run| FILES.map(|file| (run, file))) {
        let mut gpuvet = Gpuvet::new(&["report"]);
        std::fs::create_dir(gpuvet.path("gpuvet-out")).unwrap();
        std::fs::copy(sample(kind).join(file), gpuvet.path("gpuvet-out").join(file)).unwrap();
        assert_holds(&gpuvet.run().exits(status).says(text).report(), &report_of(kind));
    }
}

#[test]
fn diff_merge_and_compare_open_them() {
    let home = Gpuvet::new(&[]);
    for (kind, status, _) in RUNS {
        let ([events, report], stored) = (FILES.map(|file| path(&format!("{kind}/{file}"))), report_of(kind));
        home.then(&["diff", &events, &report]).exits(0).says("in both, 0 only in A, 0 only in B");

        let merged = home.then(&["merge", &events]);
        match kind {
            "run" | "bench" => assert_holds(&merged.exits(status).report()["results"], &stored["results"]),
            _ => drop(merged.exits(2).says("a verdict of their own")),
        }

        let mut later = stored.clone();
        later["started"] = "2030-01-01T00:00:00Z".into();
        std::fs::write(home.path("report.json"), later.to_string()).unwrap();
        let compared = home.then(&["compare", &report, "report.json"]).exits(status);
        let comparison: Value = serde_json::from_str(&compared.of_comparison("comparison.json")).unwrap();
        assert_eq!(comparison["runs"][0]["started"], stored["started"], "{comparison}");
    }
}

#[test]
fn expectations_and_a_list_of_disabled_tests_still_give_the_stored_outcomes() {
    let cases =
        ["copy/data:from=device:to=device:*:size=1", "copy/offsets:from=device:to=device", "event/stays_complete"];
    let mut gpuvet = Gpuvet::with_fault("status=0@cuMemcpyDtoD_v2", &cases);
    gpuvet = gpuvet.args(&["--expect", &path("expectations.toml"), "--expect", &path("disabled.json")]);
    let finished = gpuvet.run().exits(1).says("It takes the node down");
    for stored in report_of("run")["results"].as_array().unwrap() {
        let result = finished.result(stored["id"].as_str().unwrap());
        assert_eq!([&result["outcome"], &result["expected"]], [&stored["outcome"], &stored["expected"]], "{result}");
    }
}

#[test]
fn limits_still_give_the_stored_verdict() {
    let mut gpuvet = Gpuvet::new(&["check", "--lib", &fake(), "--duration", "0.1", "--limits", &path("limits.toml")])
        .env("FAKE_CUDA_FREE_BYTES", "600000000")
        .env("FAKE_CUDA_LINK_WIDTH", "8");
    gpuvet.run().exits(1).says("below the limit of 1000000000 GB/s").says("0 of 18 NVLinks").says("be PCIe 5 x16");
}
