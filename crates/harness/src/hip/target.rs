//! What a kernel is compiled for.

pub enum Target {
    Nvidia { compute_capability: usize },
    Amd(AmdDevice),
}

pub struct AmdDevice {
    /// As in `gfx90a:sramecc+:xnack-`.
    pub architecture: String,
    pub wave_size: usize,
    pub wall_clock_kilohertz: u32,
    /// Of ROCm, as 1000 × major + 10 × minor.
    pub version: u32,
}

impl Target {
    pub fn options(&self) -> Vec<String> {
        match self {
            Self::Nvidia { compute_capability } => {
                vec!["--std=c++17".into(), format!("--gpu-architecture=compute_{compute_capability}")]
            }
            Self::Amd(device) => vec![
                "-std=c++17".into(),
                "-O3".into(),
                format!("--offload-arch={}", device.architecture),
                "-DHIP_ENABLE_WARP_SYNC_BUILTINS".into(),
                format!("-DAMD_WAVE_SIZE={}", device.wave_size),
                format!("-DAMD_WALL_CLOCK_KILOHERTZ={}", device.wall_clock_kilohertz),
            ],
        }
    }

    /// The first that it lacks of the features in the source's `// amd needs:` line.
    pub fn lacks(&self, source: &'static str) -> Option<&'static str> {
        let Self::Amd(device) = self else { return None };
        let needs = source.lines().find_map(|line| line.strip_prefix("// amd needs: "))?;
        needs.split(", ").find(|feature| !device.has(feature))
    }
}

impl AmdDevice {
    fn has(&self, feature: &str) -> bool {
        let is = |family| self.architecture.starts_with(family);
        match feature {
            // AMD's hiprtc 6.3 knows neither `assert` nor `__managed__`.
            "PTX" | "NVIDIA's compiler" => false,
            "texture units" => !is("gfx94") && !is("gfx95"),
            "a wall clock" => self.wall_clock_kilohertz > 0,
            // HIP's docs warn against `clock64` on RDNA 3.
            "a working cycle counter" => !is("gfx11"),
            "the warp builtins of ROCm 6.2" => self.version >= 6020,
            _ => panic!("a kernel needs the unknown feature `{feature}`"),
        }
    }
}
