//! Colours, bars and widths: on a pseudo-terminal, and in a pipe.

use std::fs::File;
use std::io::Read;
use std::process::Command;

use console::{measure_text_width, strip_ansi_codes};
use rustix::fs::{Mode, OFlags};
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{Winsize, tcsetwinsize};

use crate::samples::{RUNS, sample};
use crate::support::*;

const FAULT: &str = "status=0@cuMemcpyDtoD_v2";

/// All that the command writes to a terminal of this width.
fn on_terminal(mut command: Command, columns: u16, settings: &[(&str, &str)]) -> String {
    let screen = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap();
    pty::unlockpt(&screen).unwrap();
    tcsetwinsize(&screen, Winsize { ws_row: 24, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 }).unwrap();
    let name = pty::ptsname(&screen, Vec::new()).unwrap();
    let line = || rustix::fs::open(&name, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty()).unwrap();
    command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE").env_remove("COLUMNS");
    command.env("TERM", "xterm").envs(settings.iter().copied()).stdout(line()).stderr(line());
    let mut child = command.spawn().unwrap();
    drop(command);
    let mut bytes = Vec::new();
    // The end is an error, once the other side has closed.
    File::from(screen).read_to_end(&mut bytes).unwrap_err();
    child.wait().unwrap();
    String::from_utf8(bytes).unwrap().replace("\r\n", "\n")
}

fn has_colour(text: &str) -> bool {
    text.split("\x1b[")
        .skip(1)
        .any(|rest| rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').starts_with('m'))
}

#[test]
fn a_terminal_gets_colours_unless_it_asks_for_none() {
    let home = Gpuvet::with_fault(FAULT, &[]);
    for arguments in [&["run", ONE, "--lib", &proxy()][..], &["explain", ONE], &["run", "no/such"], &["--help"]] {
        let shown = |settings| on_terminal(home.again(arguments), 100, settings);
        assert!(has_colour(&shown(&[])), "{arguments:?}");
        assert!(!has_colour(&shown(&[("NO_COLOR", "1")])), "{arguments:?}");
    }
    let dumb = on_terminal(home.again(&["run", ONE, "--lib", &proxy()]), 100, &[("TERM", "dumb")]);
    assert!(dumb.contains("FAIL") && !dumb.contains(['\x1b', '\r']), "{dumb}");
}

#[test]
fn a_pipe_gets_whole_lines_and_no_escapes() {
    let finished = Gpuvet::with_fault(FAULT, &FEW).env("TERM", "xterm").env("COLUMNS", "30").run().exits(1);
    assert!(!(finished.stdout.clone() + &finished.stderr).contains(['\x1b', '\r']));
    finished.says("  seen      poison (never written); 1 of 257 bytes differ\n");
}

#[test]
fn a_closed_pipe_changes_neither_the_status_nor_the_reports() {
    let (home, proxy) = (Gpuvet::with_fault(FAULT, &[]), proxy());
    let commands = [
        (&["run", ONE, "--lib", &proxy][..], 1),
        (&["report", "--markdown"], 1),
        (&["diff", "gpuvet-out", "gpuvet-out"], 0),
        (&["list"], 0),
        (&["explain", ONE], 0),
        (&["plan", ONE], 0),
        (&["completions", "bash"], 0),
        (&["list", "no/such"], 2),
        (&["--help"], 0),
    ];
    for (arguments, status) in commands {
        let (_, closed) = std::io::pipe().unwrap();
        let ended = home.again(arguments).stdout(closed.try_clone().unwrap()).stderr(closed).status().unwrap();
        assert_eq!(ended.code(), Some(status), "{arguments:?}");
    }
    assert!(home.path("gpuvet-out/report.html").exists());
}

/// A line may be too long only for a word or a command that is. Gives what was shown.
#[track_caller]
fn assert_fits(home: &Gpuvet, arguments: &[&str], columns: u16) -> String {
    let shown = strip_ansi_codes(&on_terminal(home.again(arguments), columns, &[])).into_owned();
    for line in shown.lines().filter(|line| measure_text_width(line) > columns.into()) {
        let text = line.get(12..).unwrap_or(line).trim_start();
        assert!(line.starts_with("  run alone") || !text.contains(' ') || text.starts_with('`'), "{line}\n{shown}");
    }
    let words = |text: &str| text.split_whitespace().map(String::from).collect::<std::collections::BTreeSet<_>>();
    let piped = home.then(arguments);
    assert_eq!(words(&shown), words(&(piped.stderr + &piped.stdout)));
    shown
}

#[test]
fn a_narrow_terminal_gets_hanging_lines_and_whole_commands() {
    let home = Gpuvet::new(&[]);
    home.then(&["bench", "--lib", &fake(), "--budget", "0.001", "kernel/sweep", "--out", "sweep"]).exits(0);
    for (kind, ..) in RUNS {
        std::fs::create_dir(home.path(kind)).unwrap();
        std::fs::copy(sample(kind).join("report.json"), home.path(kind).join("report.json")).unwrap();
    }
    for columns in [44, 80] {
        ["bench", "check", "fabric", "sweep"]
            .iter()
            .for_each(|kind| _ = assert_fits(&home, &["report", kind], columns));
        assert_fits(&home, &["explain", "array/described"], columns);
        assert_fits(&home, &["run", "bandwidth/device"], columns);
    }
    let shown = assert_fits(&home, &["report", "run"], 44);
    let id = "copy/data:from=device:to=device:call=directed:mode=sync:size=1";
    assert!(shown.contains(&format!("  case      {id}\n")), "{shown}");
    assert!(shown.contains(&format!("gpuvet run '{id}' --api cuda --lib /usr/lib/libgpuvet_proxy.so --device 0\n")));
    assert!(shown.contains("  seen      poison (never written); 1 of 257\n            bytes differ\n"), "{shown}");
    assert!(on_terminal(home.again(&["report", "run"]), 1, &[]).contains(id));
}
