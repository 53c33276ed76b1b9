//! `gpuvet plan`.

use std::collections::HashSet;

use crate::support::*;

fn read(home: &Gpuvet, name: &str) -> String {
    std::fs::read_to_string(home.path("gpuvet-plan").join(name)).unwrap()
}

fn after<'a>(text: &'a str, start: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).map(|rest| rest.split(['"', ')']).next().unwrap())
}

#[test]
fn it_has_every_function_and_its_links_lead_somewhere() {
    let mut gpuvet = Gpuvet::new(&["plan"]);
    let suite = gpuvet_suite::cases();
    gpuvet.run().exits(0).says(&format!("{} cases", suite.len()));
    let (page, document) = (read(&gpuvet, "plan.html"), read(&gpuvet, "plan.md"));
    let anchors: Vec<&str> = after(&page, " id=\"").collect();
    let distinct: HashSet<&str> = anchors.iter().copied().collect();
    assert_eq!(distinct.len(), anchors.len());
    after(&page, "href=\"#").for_each(|link| assert!(distinct.contains(link), "{link}"));
    let sources: HashSet<&str> = document.split('`').collect();
    for definition in suite.iter().map(|case| case.definition) {
        assert!(sources.contains(&*format!("{}:{}", definition.file, definition.line)), "{}", definition.name);
    }
    assert!(document.contains("`cuGraphicsMapResources`") && page.contains("needs a resource of OpenGL"));
}

#[test]
fn a_selection_has_what_explain_says_and_leaves_other_calls_covered() {
    let mut gpuvet = Gpuvet::new(&["plan", "array/flagged", "--api", "cuda"]);
    gpuvet.run().exits(0).says("of 1 function in 1 area");
    let (page, document) = (read(&gpuvet, "plan.html"), read(&gpuvet, "plan.md"));
    for line in gpuvet.then(&["explain", "array/flagged"]).stdout.lines().skip(1) {
        assert!(page.contains(line.get(12..).unwrap_or_default()), "{line}");
    }
    assert!(document.contains("| `cuArrayCreate` | [`array/flagged`](#array-flagged-cuda) |"), "{document}");
    assert!(!document.contains("cuMemAlloc`") && !document.contains("opencl"));
    gpuvet.then(&["plan", "array/flaged"]).exits(2).says("array/flagged");
}

#[test]
fn it_replaces_only_what_it_wrote() {
    let mut gpuvet = Gpuvet::new(&["plan", "array/flagged"]);
    gpuvet.run().exits(0);
    gpuvet.then(&["plan", "event/chain"]).exits(0);
    let (page, document) = (read(&gpuvet, "plan.html"), read(&gpuvet, "plan.md"));
    assert!(page.contains("event/chain") && !page.contains("array/flagged"));
    let file = gpuvet.path("gpuvet-plan/plan.md");
    for theirs in ["", "# Our plan\n", &document.replacen("test plan", "notes", 1), &format!("{document}more\n")] {
        std::fs::write(&file, theirs).unwrap();
        gpuvet.run().exits(2).says("plan.md: it exists");
        assert_eq!([read(&gpuvet, "plan.html"), read(&gpuvet, "plan.md")], [&*page, theirs]);
    }
    std::fs::remove_file(&file).unwrap();
    std::os::unix::fs::symlink("elsewhere.md", &file).unwrap();
    gpuvet.run().exits(2);
    assert!(file.is_symlink() && !file.exists());
}
