//! Kernels, as OpenCL C that the runtime builds.

use gpuvet_gpu::opencl::{Kernel, Program};

use super::OpenCl;
use super::capabilities::compiler;
use crate::Verdict;

pub struct Code {
    pub name: &'static str,
    pub source: &'static str,
}

/// The code of `NAME.cl`, which lies beside the calling file.
#[macro_export]
macro_rules! opencl_code {
    ($name:literal) => {
        $crate::opencl::Code { name: concat!($name, ".cl"), source: include_str!(concat!($name, ".cl")) }
    };
}

impl OpenCl {
    /// A new kernel of a program that is built, as OpenCL C 1.x, once for all of the worker's cases.
    pub fn kernel(&self, code: &Code, name: &str) -> Verdict<Kernel> {
        self.kernel_with(code, "", name)
    }

    /// As [`Self::kernel`]. Each set of options costs one more build.
    pub fn kernel_with(&self, code: &Code, options: &str, name: &str) -> Verdict<Kernel> {
        self.require(compiler())?;
        let mut programs = self.session.programs.lock();
        let program = programs.entry((code.source, options.into())).or_insert_with(|| {
            let mut program = self.build_program(code.name, code.source, options);
            program.iter_mut().for_each(Program::keep);
            program
        });
        Ok(program.as_ref().map_err(Clone::clone)?.kernel(name)?)
    }

    /// The build option for the OpenCL C that came with the device's version.
    pub fn newest_language(&self) -> &'static str {
        match self.version {
            3000.. => "-cl-std=CL3.0",
            2000.. => "-cl-std=CL2.0",
            _ => "",
        }
    }
}
