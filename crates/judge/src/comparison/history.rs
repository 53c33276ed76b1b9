//! Follows each device through the runs, and sorts devices into like hardware.

use std::collections::{BTreeMap, HashMap};

use gpuvet_model::{Device, GIB, Target};
use indexmap::IndexMap;

use super::{Concern, Matter};
use crate::stored::{are_like_hardware, identity};
use crate::{StoredRun, StoredTarget};

/// One device in one run.
#[derive(Clone, Copy)]
pub struct Sighting<'a> {
    pub run: &'a StoredRun,
    pub stored: &'a StoredTarget,
}

impl<'a> Sighting<'a> {
    pub fn target(self) -> &'a Target {
        &self.stored.target
    }

    /// "cuda 3".
    pub fn label(self) -> String {
        format!("{} {}", self.target().api, self.target().device.ordinal)
    }

    pub fn hardware(self) -> String {
        let Target { api, device, .. } = self.target();
        let memory =
            device.memory_bytes.map_or(String::new(), |bytes| format!(", {:.0} GiB", bytes as f64 / GIB as f64));
        format!("{} ({api}{memory})", device.name)
    }

    pub fn concern(self, matter: Matter<'a>) -> Concern<'a> {
        Concern { host: &self.run.host, device: Some(self.label()), uuid: self.target().device.uuid.as_deref(), matter }
    }
}

/// The sightings of one device, the oldest first. Never empty.
pub struct History<'a>(pub Vec<Sighting<'a>>);

impl<'a> History<'a> {
    pub fn latest(&self) -> Sighting<'a> {
        self.0[self.0.len() - 1]
    }

    /// A conformance run that follows a benchmark does not hide the benchmark's figures.
    pub fn latest_with_figures(&self) -> Option<Sighting<'a>> {
        self.0.iter().copied().rfind(|sighting| !sighting.stored.figures.is_empty())
    }
}

/// The cards whose slot holds another card in a later run. Their results say nothing of the node any more.
pub struct Replacements<'a>(BTreeMap<(&'a str, &'a str), &'a str>);

impl<'a> Replacements<'a> {
    pub fn new(runs: &'a [StoredRun]) -> Self {
        let (mut occupants, mut replaced) = (HashMap::new(), BTreeMap::new());
        for run in runs {
            let judged = run.health.iter().filter_map(|health| health.device.as_ref());
            // The instances of a partitioned GPU share its slot.
            let whole = |device: &&Device| !device.name.contains("MIG");
            let devices = run.targets.iter().map(|stored| &stored.target.device).chain(judged).filter(whole);
            let cards: Vec<(&str, &str)> =
                devices.filter_map(|device| device.pci.as_deref().zip(device.uuid.as_deref())).collect();
            for &(slot, uuid) in &cards {
                if let Some(before) = occupants.insert((&*run.host, slot), uuid) {
                    replaced.insert((&*run.host, before), slot);
                }
            }
            cards.iter().for_each(|&(_, uuid)| _ = replaced.remove(&(&*run.host, uuid)));
        }
        Self(replaced)
    }

    pub fn contain(&self, host: &'a str, device: &'a Device) -> bool {
        device.uuid.as_deref().is_some_and(|uuid| self.0.contains_key(&(host, uuid)))
    }

    pub fn notes(&self) -> Vec<String> {
        let note = |((host, uuid), slot)| format!("{host}: {uuid} is left out, since another card is now at {slot}");
        self.0.iter().map(|(&card, slot)| note((card, slot))).collect()
    }
}

pub fn of_devices<'a>(runs: &'a [StoredRun], replacements: &Replacements<'a>) -> Vec<History<'a>> {
    let mut histories: IndexMap<_, Vec<Sighting>> = IndexMap::new();
    for run in runs {
        // Two runtimes of one API may offer the same device in one run.
        let mut occurrences: HashMap<_, usize> = HashMap::new();
        for stored in run.targets.iter().filter(|stored| !replacements.contain(&run.host, &stored.target.device)) {
            let device = (stored.target.api, &stored.target.device.name, identity(&stored.target.device));
            let occurrence = occurrences.entry(device.clone()).or_default();
            *occurrence += 1;
            histories.entry((&run.host, device, *occurrence)).or_default().push(Sighting { run, stored });
        }
    }
    histories.into_values().map(History).collect()
}

/// Each class is in the order of hosts and ordinals.
pub fn by_hardware<'h, 'a>(histories: &'h [History<'a>]) -> Vec<Vec<&'h History<'a>>> {
    let mut classes: Vec<Vec<&History>> = Vec::new();
    for history in histories {
        match classes.iter_mut().find(|class| are_like_hardware(class[0].latest().target(), history.latest().target()))
        {
            Some(class) => class.push(history),
            None => classes.push(vec![history]),
        }
    }
    for class in &mut classes {
        class.sort_by_key(|history| (&history.latest().run.host, history.latest().target().device.ordinal));
    }
    classes
}

/// Whether neighbours on different hosts ran a case in common. Such a class compares by its outcomes alone.
pub fn share_cases(class: &[&History]) -> bool {
    class.windows(2).map(|pair| (pair[0].latest(), pair[1].latest())).any(|(one, next)| {
        one.run.host != next.run.host && one.stored.passed.keys().any(|case| next.stored.passed.contains_key(case))
    })
}
