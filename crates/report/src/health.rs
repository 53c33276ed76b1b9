//! Health verdicts in the terminal.

use std::fmt::{self, Write};

use console::style;
use gpuvet_judge::Run;
use gpuvet_model::{Condition, Health, printable};

use crate::wrap::Width;

/// "GPU 0: NVIDIA H100 (0000:3b:00.0)".
pub fn subject(health: &Health) -> String {
    printable(&health.device.as_ref().map_or("this node".into(), |device| {
        let pci = device.pci.as_ref().map_or(String::new(), |pci| format!(" ({pci})"));
        format!("GPU {}: {}{pci}", device.ordinal, device.name)
    }))
}

pub fn write_health(out: &mut String, run: &Run, width: Width) -> fmt::Result {
    for health in &run.health {
        let verdict = style(health.verdict.to_string().to_uppercase()).bold();
        let verdict = match health.verdict {
            Condition::Healthy => verdict.green(),
            Condition::Inconclusive | Condition::Degraded => verdict.yellow(),
            Condition::Faulty => verdict.red(),
        };
        writeln!(out, "{}", width.hanging(&format!("{verdict} "), &style(subject(health)).bold().to_string()))?;
        let mut line = |label: &str, text: &str| writeln!(out, "{}", width.field(label, 11, &printable(text)));
        for (index, symptom) in health.symptoms.iter().enumerate() {
            line("evidence", &symptom.evidence)?;
            if health.symptoms.get(index + 1).is_none_or(|next| next.next_step != symptom.next_step) {
                line("next step", &symptom.next_step)?;
            }
        }
        for (label, items) in [("in order", &health.confirmed), ("not checked", &health.not_checked)] {
            items.iter().enumerate().try_for_each(|(index, item)| line(if index == 0 { label } else { "" }, item))?;
        }
        writeln!(out)?;
    }
    Ok(())
}
