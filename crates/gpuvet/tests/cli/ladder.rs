//! `app/`. Without a GPU no step can pass, so this is about how steps are found, stopped and explained.

use std::os::unix::fs::PermissionsExt;

use crate::support::{Finished, Gpuvet, proxy};

const START: &str = "app/cudart:version=13:part=start";

fn with_cudarts(gpuvet: Gpuvet) -> Finished {
    let folders = format!("{}:{}", std::env::var("GPUVET_TEST_CUDARTS").unwrap(), gpuvet.folder.path().display());
    gpuvet.env("GPUVET_APP_PATH", &folders).finish()
}

#[test]
#[ignore = "needs libcudart"]
fn libcudart_stops_on_the_fake_driver_and_the_steps_above_are_blocked() {
    let fake =
        Gpuvet::on_fake(&["app/", "--jobs", "1"]).env("FAKE_CUDA_VERSION", "13000").env("FAKE_CUDA_CAPABILITY", "90");
    // It is installed, and never loaded.
    let run = with_cudarts(fake.file("libcublas.so.13", "")).exits(1).counts(&[("fail", 7), ("skip", 15)]);
    let run = run.says(START).says("FAIL cuGetExportTable is not exported");
    let cublas = run.result("app/cublas:api=classic");
    assert_eq!((&cublas["evidence"]["blocked"], &cublas["message"]), (&true.into(), &run.result(START)["message"]));
}

#[test]
#[ignore = "needs libcudart"]
fn the_call_or_the_slot_that_stops_libcudart_is_named() {
    for (fault, cause) in [
        ("", "slot 1 of the private table d4082055 gave a hash that libcudart does not accept"),
        ("c693336e", "cuGetExportTable gave CUDA_ERROR_INVALID_VALUE for the private table c693336e"),
        ("nulls", "slot 2 of the private table 6bd5fb6c holds no function"),
        ("crash", "the program was killed by SIGABRT in slot 2 of the private table a094798c"),
        ("cuDeviceGetCount", "cuGetProcAddress does not find cuDeviceGetCount"),
    ] {
        let run = with_cudarts(Gpuvet::new(&["run", "--lib", "./tables.so", "app/cudart:*=start"]).with_tables(fault));
        let run = run.exits(1).counts(&[("fail", 3)]);
        assert!(run.column("message").iter().all(|message| message.starts_with(cause)), "{}", run.stdout);
    }
    let hanging = Gpuvet::new(&["run", "--lib", "./tables.so", START, "--timeout", "6"]).with_tables("hang");
    with_cudarts(hanging).exits(1).says("the program hung for 5 s in slot 2 of the private table a094798c");
}

#[test]
#[ignore = "needs libcudart"]
fn a_library_that_does_not_support_the_machine_is_skipped() {
    let on = |version, capability| {
        with_cudarts(
            Gpuvet::on_fake(&[START]).env("FAKE_CUDA_VERSION", version).env("FAKE_CUDA_CAPABILITY", capability),
        )
    };
    on("12080", "90").exits(3).says("libcudart.so.13 is for CUDA 13, and the driver has 12.8");
    on("13000", "70").exits(3).says("libcudart.so.13 is for CUDA 13, which has dropped this GPU");
}

#[test]
#[ignore = "needs libcudart"]
fn a_library_that_forwards_to_the_drivers_name_is_not_blamed() {
    let gpuvet = Gpuvet::new(&["run", "--lib", &proxy(), START]).with_tables("");
    std::os::unix::fs::symlink("tables.so", gpuvet.path("libcuda.so.1")).unwrap();
    with_cudarts(gpuvet.env("GPUVET_PROXY_TARGET", "libcuda.so.1")).exits(3).says("opens libcuda.so.1 by name");
}

#[test]
fn a_skip_says_how_to_get_the_software_and_frameworks_wait_to_be_selected() {
    let run = Gpuvet::on_fake(&["app/"]).finish().exits(3).counts(&[("skip", 22)]);
    run.says("`pip install nvidia-cublas-cu12` has it").says("JAX needs Python");
    let listed = Gpuvet::on_fake(&["--shard", "1/100000"]).finish();
    assert_eq!(listed.column("id"), ["app/cudart:version=11:part=start"]);
    let run = Gpuvet::on_fake(&["--shard", "14/100000"]).finish();
    assert!(run.result("app/pytorch:part=eager")["message"].as_str().unwrap().contains("runs only when selected"));
}

/// A program in the place of Python, which does what `script` says.
fn as_python(script: &str) -> Finished {
    with_python(Gpuvet::new(&["run", "--lib", "./tables.so", "app/jax"]), script).finish()
}

fn with_python(gpuvet: Gpuvet, script: &str) -> Gpuvet {
    let gpuvet = gpuvet.with_tables("");
    let launch = "int cuLaunchKernel(); int main() { cuLaunchKernel(); }";
    let gpuvet = gpuvet.file("launch.c", launch).file("python3", format!("#!/bin/sh\n{script}"));
    gpuvet.compile(&["-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o", "stand-in.so", "library.c"]);
    gpuvet.compile(&["-o", "launch", "launch.c", "stand-in.so"]);
    std::fs::set_permissions(gpuvet.path("python3"), PermissionsExt::from_mode(0o755)).unwrap();
    gpuvet
}

#[test]
fn a_step_passes_only_if_it_verified_its_results_on_the_library_under_test() {
    let verified = r#"echo 'gpuvet-step: {"result": "verified", "checks": 2}'"#;
    as_python(&format!("./launch; {verified}")).exits(0).counts(&[("pass", 1)]);
    as_python(verified).exits(3).says("JAX got round the library under test");
    as_python("./launch; echo last words").exits(1).says("JAX exited before it had done its work").says("last words");
    as_python(&format!("./launch; {verified}; kill -ABRT $$")).exits(1).says("SIGABRT after it had done its work");
    as_python("exit 1").exits(3).says("before its first call of the driver, JAX exited with status 1");
}

#[test]
fn a_layer_that_stops_a_program_fails_and_a_broken_installation_under_it_does_not() {
    let under_layer = |script| {
        let gpuvet = with_python(Gpuvet::new(&["run", "--api", "cuda", "--preload", "./layer.so", "app/jax"]), script);
        std::os::unix::fs::symlink("tables.so", gpuvet.path("libcuda.so.1")).unwrap();
        gpuvet.library("layer.so", "int cuLaunchKernel() { __builtin_trap(); }").finish()
    };
    under_layer("exec ./launch").exits(1).says("the layer stops the program before any call reaches the driver");
    under_layer("exit 1").exits(3).says("before its first call of the driver, JAX exited with status 1");
}
