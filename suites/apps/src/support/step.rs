//! The steps of the ladder.

use gpuvet_model::CaseId;
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

pub const CUDART_VERSIONS: [u32; 3] = [11, 12, 13];

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum CudartPart {
    Start,
    Work,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, strum::Display, strum::EnumIter)]
#[strum(serialize_all = "snake_case")]
pub enum PyTorchPart {
    Eager,
    Backward,
    Streams,
    Graphs,
    Expandable,
    Compiled,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Cudart(u32, CudartPart),
    Nvcc,
    Nvrtc,
    Cublas,
    CublasLt,
    Cufft,
    Cudnn,
    Nccl,
    PyTorch(PyTorchPart),
    Triton,
    Jax,
    Cupy,
}

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        let cudart = CUDART_VERSIONS.map(|version| CudartPart::iter().map(move |part| Self::Cudart(version, part)));
        let libraries = [Self::Nvcc, Self::Nvrtc, Self::Cublas, Self::CublasLt, Self::Cufft, Self::Cudnn, Self::Nccl];
        let frameworks = PyTorchPart::iter().map(Self::PyTorch).chain([Self::Triton, Self::Jax, Self::Cupy]);
        cudart.into_iter().flatten().chain(libraries).chain(frameworks)
    }

    pub fn of(id: &CaseId) -> Option<Self> {
        (id.area() == "app").then(|| Self::all().find(|step| step.id() == *id))?
    }

    pub fn id(self) -> CaseId {
        let name = match self {
            Self::Cudart(version, part) => format!("cudart:version={version}:part={part}"),
            Self::Cublas => "cublas:api=classic".into(),
            Self::CublasLt => "cublas:api=lt".into(),
            Self::PyTorch(part) => format!("pytorch:part={part}"),
            _ => self.profile(),
        };
        format!("app/{name}").into()
    }

    /// The name of its shipped profile. That of `start` would be a part of that of `work`, so the two share one.
    pub fn profile(self) -> String {
        match self {
            Self::Cudart(version, _) => format!("cudart-{version}"),
            Self::PyTorch(part) => format!("pytorch-{part}"),
            _ => self.software().to_lowercase(),
        }
    }

    pub fn software(self) -> &'static str {
        match self {
            Self::Cudart(..) => "libcudart",
            Self::Nvcc => "nvcc",
            Self::Nvrtc => "NVRTC",
            Self::Cublas => "cuBLAS",
            Self::CublasLt => "cuBLASLt",
            Self::Cufft => "cuFFT",
            Self::Cudnn => "cuDNN",
            Self::Nccl => "NCCL",
            Self::PyTorch(_) => "PyTorch",
            Self::Triton => "Triton",
            Self::Jax => "JAX",
            Self::Cupy => "CuPy",
        }
    }

    /// The steps that it stands on. It cannot work if all of them that are installed fail.
    pub fn foundations(self) -> Vec<Self> {
        match self {
            // These do without libcudart.
            Self::Cudart(_, CudartPart::Start) | Self::Nvrtc | Self::Cufft => Vec::new(),
            Self::Cudart(version, CudartPart::Work) => vec![Self::Cudart(version, CudartPart::Start)],
            _ => CUDART_VERSIONS.map(|version| Self::Cudart(version, CudartPart::Start)).to_vec(),
        }
    }

    /// How the name of a call begins that shows the step to have used the driver under test.
    pub(crate) fn witness(self) -> &'static str {
        if matches!(self, Self::Cudart(_, CudartPart::Start)) { "cuMemAlloc" } else { "cuLaunch" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_steps_are_the_cases_and_each_comes_after_its_foundations() {
        let ids: Vec<CaseId> = gpuvet_harness::registry::cases().into_iter().map(|case| case.id).collect();
        assert_eq!(Step::all().map(Step::id).collect::<Vec<_>>(), ids);
        for (place, step) in Step::all().enumerate() {
            assert!(step.foundations().iter().all(|below| ids[..place].contains(&below.id())));
        }
    }
}
