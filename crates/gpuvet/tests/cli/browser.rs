//! The pages as Chromium lays them out. `cargo xtask test` installs it and runs these.

use std::process::Command;

use gpuvet_made_up::{bench, scale_cases};
use gpuvet_model::Condition;
use serde_json::{Value, json};

use crate::pages::large_run;
use crate::stored::*;
use crate::support::Gpuvet;

const FLAGS: [&str; 7] = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
];

/// The JSON that `probe` leaves as the page's text.
fn inspect(page: &str, probe: &str, dark: bool, width: u32) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("page.html");
    // The page's own policy would refuse the probe.
    let probed = format!("<!doctype html><script>{probe}</script>{page}");
    std::fs::write(&file, probed).unwrap();
    let output = Command::new("chromium")
        .args(FLAGS)
        .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
        .arg(format!("--user-data-dir={}", folder.path().join("profile").display()))
        .arg(format!("--blink-settings=preferredColorScheme={}", u8::from(!dark)))
        .arg(format!("--window-size={width},900"))
        .arg("--dump-dom")
        .arg(&file)
        .output()
        .expect("chromium is on the path");
    let dom = String::from_utf8_lossy(&output.stdout);
    let found = dom.split_once("<body").and_then(|(_, body)| body.split_once('>')?.1.split_once("</body>"));
    serde_json::from_str(found.unwrap_or_else(|| panic!("{output:?}")).0).unwrap()
}

#[track_caller]
fn assert_readable(page: &str, pictures: usize, scripts: usize) {
    for (dark, ink) in [(false, "rgb(0, 0, 0)"), (true, "rgb(255, 255, 255)")] {
        let expected = json!({
            "pictures": pictures, "axisInk": ink, "clipped": [], "colliding": [], "scripts": scripts, "loaded": 0, "tooWide": false,
        });
        assert_eq!(inspect(page, include_str!("browser.js"), dark, 1280), expected);
    }
}

#[test]
#[ignore = "needs Chromium"]
fn a_run_is_readable_in_light_and_dark() {
    let mut run = bench("gpu1", 8, 1);
    scale_cases(&mut run, 5, "bandwidth/peer", 0.4);
    judge(&mut run, Some(0), Condition::Healthy);
    judge(&mut run, Some(5), Condition::Degraded);
    run.health[0].confirmed.push(MARKUP.into());
    assert_readable(&file_of(&run, "report.html"), 2 + 8 * 5, 2);
}

#[test]
#[ignore = "needs Chromium"]
fn a_comparison_is_readable_in_light_and_dark() {
    let mut gpuvet = compare(&troubled_fleet());
    assert_readable(&gpuvet.run().exits(1).of_comparison("report.html"), 9, 1);
}

/// Takes the steps of `user.js` in a narrow window, and fails unless each gives what it expects.
#[track_caller]
fn assert_usable(page: &str, steps: &str) {
    let probe = format!("{}\nonload = () => tell({steps});", include_str!("user.js"));
    assert_eq!(inspect(page, &probe, false, 500), json!({"finished": true, "wrong": [], "tooWide": false}));
}

#[test]
#[ignore = "needs Chromium"]
fn fifty_thousand_results_can_be_filtered_searched_and_found_by_call() {
    assert_usable(&file_of(&large_run(50_000), "report.html"), "useReport");
}

#[test]
#[ignore = "needs Chromium"]
fn the_plan_can_be_searched() {
    let mut gpuvet = Gpuvet::new(&["plan"]);
    gpuvet.run().exits(0);
    assert_usable(&std::fs::read_to_string(gpuvet.path("gpuvet-plan/plan.html")).unwrap(), "usePlan");
}
