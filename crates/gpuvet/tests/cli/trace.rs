//! `gpuvet trace`, on programs in C and a driver that has look-ups and private tables.

use gpuvet_trace::Profile;

use crate::support::{Finished, Gpuvet, eventually};

fn tracing(fault: &str, arguments: &[&str]) -> Gpuvet {
    let gpuvet = Gpuvet::new(&["trace", "--lib", "./tables.so"]).args(arguments).with_tables(fault);
    let gpuvet = gpuvet.file("traced.c", include_str!("traced.c"));
    // Under the driver's usual name, by which a real program asks for it.
    gpuvet.compile(&["-shared", "-fPIC", "-Wl,-soname,libcuda.so.1", "-o", "stand-in.so", "library.c"]);
    gpuvet.compile(&["-Wall", "-Werror", "-o", "traced", "traced.c", "stand-in.so", "-ldl"]);
    gpuvet
}

fn text(gpuvet: &Gpuvet) -> String {
    std::fs::read_to_string(gpuvet.path("gpuvet-profile.toml")).unwrap()
}

fn profile(gpuvet: &Gpuvet) -> Profile {
    gpuvet_judge::UserFile::read(&gpuvet.path("gpuvet-profile.toml")).unwrap().parse().unwrap()
}

#[test]
fn it_records_a_program_and_its_children_and_nothing_of_their_own() {
    let mut gpuvet = tracing("", &["--", "sh", "-c", "./traced calls secret && ./traced slot; echo oops >&2; exit 7"]);
    let Finished { stdout, stderr, .. } = gpuvet.run().exits(7).says("no case covers 1 PTX form: tcgen05.fence::");
    assert!(stdout == "done\ndone\n" && stderr.starts_with("oops\n"), "{stdout}{stderr}");

    let profile = profile(&gpuvet);
    let calls = "cuInit cuLaunchKernel cuTexRefSetMipmapLevelClamp cuGetProcAddress_v2 cuDeviceGetCount \
                 cuModuleLoadData cuGetExportTable";
    assert_eq!(Vec::from_iter(&profile.calls), Vec::from_iter(calls.split(' ')));
    assert!(profile.exports.contains("cuInit") && !profile.exports.contains("cuDeviceGetCount"));
    assert_eq!(Vec::from_iter(&profile.look_ups), ["cuDeviceGetCount", "cuMemcpyHtoD_v2_ptds"]);
    assert_eq!(Vec::from_iter(&profile.errors), ["cuTexRefSetMipmapLevelClamp=1"]);
    assert_eq!(Vec::from_iter(&profile.ptx), ["sad.s32", "tcgen05.fence::after_thread_sync"]);
    assert_eq!(profile.not_covered, ["cuTexRefSetMipmapLevelClamp", "tcgen05.fence::after_thread_sync"]);
    let text = text(&gpuvet);
    assert!(text.ends_with("a094798c-2e74-2e74-93f2-0800200c0a66 = [6]\n"), "{text}");
    assert!(!text.contains("secret") && !text.contains('/') && !text.contains("traced"), "{text}");
    assert_eq!(gpuvet.path("cache/gpuvet").read_dir().unwrap().count(), 0);

    let listed = gpuvet.then(&["list", "--for", "gpuvet-profile.toml"]).exits(0).says("instruction=sad.s32\n");
    let listed = listed.says("private_table/present:id=a094798c").says("launch/").stdout;
    assert!(["sad.u32", "mipmap/", "id=d4082055", "app/"].iter().all(|other| !listed.contains(other)), "{listed}");
}

#[test]
fn it_finds_the_ptx_in_fat_binaries_however_they_are_compressed() {
    let gpuvet = tracing("", &[]);
    let forms = ["12-ptx-none", "12-both-speed", "13-both-size"].map(|name| {
        let file = format!("{}/../../suites/ptx/generated/ptx/nvcc{name}.fatbin", env!("CARGO_MANIFEST_DIR"));
        gpuvet.then(&["trace", "--lib", "./tables.so", "./traced", "load", &file]).exits(0);
        profile(&gpuvet).ptx
    });
    assert!(forms.iter().all(|forms| forms.contains("ret") && forms.len() > 5), "{forms:?}");
    assert_eq!(forms[0], forms[1]);
}

#[test]
fn a_crash_and_a_hang_are_placed_and_leave_a_profile() {
    let place = "in slot 6 of the private table a094798c";
    let mut crashing = tracing("crash", &["./traced", "slot"]);
    crashing.run().exits(134).says(&format!("the program was killed by SIGABRT {place}"));
    assert!(profile(&crashing).calls.contains("cuGetExportTable"));

    let mut hanging = tracing("hang", &["./traced", "slot"]);
    let child = hanging.command.spawn().unwrap();
    let logs = || walkdir::WalkDir::new(hanging.path("cache")).into_iter().flatten();
    let is_inside = |file: &std::path::Path| {
        let read = |extension| std::fs::read(file.with_extension(extension)).unwrap_or_default();
        read("log").ends_with(b" 6\n") && read("log").windows(5).any(|it| it == b"slot ") && read("active").contains(&1)
    };
    eventually(|| logs().any(|entry| is_inside(entry.path())));
    rustix::process::kill_process(rustix::process::Pid::from_child(&child), rustix::process::Signal::TERM).unwrap();
    hanging.wait(child).exits(143).says(&format!("the program was killed by SIGTERM {place}"));
    assert_eq!(hanging.processes(), 0);

    let timed = hanging.then(&["trace", "--lib", "./tables.so", "--timeout", "0.1", "sleep", "60"]);
    timed.exits(124).says("was still running at the end of --timeout");
}

#[test]
fn what_cannot_be_traced_gets_a_message_and_spares_an_earlier_profile() {
    let gpuvet = tracing("", &[]).file("gpuvet-profile.toml", "earlier");
    let trace = |arguments: &[&str]| gpuvet.then(&[&["trace", "--lib", "./tables.so"], arguments].concat());
    trace(&["./absent"]).exits(127).says("./absent cannot be started");
    trace(&["./traced.c"]).exits(126).says("./traced.c cannot be started");
    trace(&["true"]).exits(0).says("no profile was written, since no call of the CUDA driver was seen");
    assert_eq!(
        trace(&["--out", "no/such/folder", "./traced", "calls"]).exits(2).says("--out no/such/folder").stdout,
        ""
    );
    trace(&["--out", ".", "true"]).exits(2).says("it is not a plain file");
    gpuvet.then(&["trace", "--lib", "traced.c", "true"]).exits(2).says("--lib traced.c");
    assert_eq!(text(&gpuvet), "earlier");
}

#[test]
fn without_a_library_it_takes_the_one_that_the_loader_finds() {
    let gpuvet = tracing("", &[]);
    std::os::unix::fs::symlink("tables.so", gpuvet.path("libcuda.so.1")).unwrap();
    gpuvet.then(&["trace", "./traced", "slot"]).exits(0).says("has 2 calls, 1 private table, 0 PTX forms");
}

#[test]
fn it_follows_a_program_that_loads_the_c_library_before_the_driver() {
    let gpuvet = tracing("", &[]);
    gpuvet.compile(&["-o", "traced", "traced.c", "-Wl,--no-as-needed", "-ldl", "-lc", "stand-in.so"]);
    gpuvet.then(&["trace", "--lib", "./tables.so", "./traced", "slot"]).exits(0).says("has 2 calls");
}
