//! The archive and the Debian package in the folder that `GPUVET_TEST_DIST` names.

use std::collections::BTreeSet;
use std::path::Path;

use crate::support::*;

/// Runs a script in the command's folder and environment, with the unpacked package as `$P`.
#[track_caller]
fn shell(home: &Gpuvet, script: &str) -> Finished {
    let mut command = home.beside("bash", &["-euo", "pipefail", "-c", script]);
    home.wait(command.env("P", home.path("deb/usr")).env("FAKE", fake()).spawn().unwrap()).exits(0)
}

fn files(prefix: &Path) -> BTreeSet<String> {
    let entries = walkdir::WalkDir::new(prefix).follow_links(true).into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file());
    files.map(|entry| entry.path().strip_prefix(prefix).unwrap().display().to_string()).collect()
}

#[test]
#[ignore = "needs the packages, man, zsh and fish"]
fn both_hold_all_their_files_and_work_outside_the_checkout() {
    let home = Gpuvet::new(&[]);
    let unpack = r#"(cd "$GPUVET_TEST_DIST" && sha256sum --check SHA256SUMS)
        mkdir archive && tar -xzf "$GPUVET_TEST_DIST"/*.tar.gz -C archive --strip-components=1
        dpkg-deb --raw-extract "$GPUVET_TEST_DIST"/*.deb deb
        cd deb && md5sum --check --quiet DEBIAN/md5sums && cat DEBIAN/control"#;
    shell(&home, unpack).says("Package: gpuvet\n").says("Depends: libc6 (>= 2.");
    let archived = files(&home.path("archive"));
    let in_debian = archived.iter().map(|file| file.replace("site-functions", "vendor-completions"));
    assert_eq!(files(&home.path("deb/usr")), in_debian.collect());
    for file in ["README.md", "LICENSE-MIT", "LICENSE-APACHE", "docs/install.md", "schema/report.schema.json"] {
        assert!(archived.contains(&format!("share/doc/gpuvet/{file}")), "{file}");
    }
    shell(&home, "cat $P/share/doc/gpuvet/copyright").says("  clap v4").says("Permission is hereby granted");

    for prefix in ["archive", "$P"] {
        let script = format!(
            r#"{prefix}/bin/gpuvet run --lib "$FAKE" {ONE} --expect {prefix}/share/gpuvet/expectations/pocl.toml"#
        );
        assert!(shell(&home, &script).counts(&[("pass", 1)]).read("report.html").contains("All as expected"));
    }

    shell(&home, "MANWIDTH=200 man --local-file $P/share/man/man1/gpuvet.1.gz").says("gpuvet-run(1)");
    shell(&home, "MANWIDTH=200 man --local-file $P/share/man/man1/gpuvet-run.1.gz").says("Exactly this library");
    let in_bash = "set +u; . $P/share/bash-completion/completions/gpuvet
        COMP_WORDS=(gpuvet run --rer); COMP_CWORD=2; _gpuvet gpuvet --rer run; echo ${COMPREPLY[*]}";
    assert_eq!(shell(&home, in_bash).stdout, "--rerun-failed\n");
    let in_fish = r#"HOME=$PWD fish --no-config -c "source $P/share/fish/*/gpuvet.fish; complete -C 'gpuvet '""#;
    assert!(!shell(&home, in_fish).says("doctor\t").stdout.contains("worker"));
    shell(&home, "cd $P/share/zsh/vendor-completions && zsh -n _gpuvet && cat _gpuvet").says("--rerun-failed");
}
