//! The description of one call, and the ways in which a call fails.

/// Any integer that a runtime returns, whether or not its API defines it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(pub i32);

impl Status {
    pub const SUCCESS: Self = Self(0);

    /// Whether it is what a stub returns.
    pub fn says_unsupported(self, names: &[(Status, &str)]) -> bool {
        ["CUDA_ERROR_NOT_SUPPORTED", "CUDA_ERROR_STUB_LIBRARY", "hipErrorNotSupported"]
            .iter()
            .any(|name| names.contains(&(self, name)))
    }

    pub fn name(self, names: &[(Status, &str)]) -> String {
        match names.iter().find(|(status, _)| *status == self) {
            Some((_, name)) => (*name).to_owned(),
            None => format!("the undefined status {}", self.0),
        }
    }
}

#[derive(Debug)]
pub struct Call {
    /// The exported symbol.
    pub name: &'static str,
    /// The version of the API that brought it, as 1000 × major + 10 × minor.
    pub since: u32,
    /// Names and types.
    pub parameters: &'static [(&'static str, &'static str)],
    /// For each parameter, the size of what it points to.
    pub pointees: &'static [usize],
    /// Where its status is: `status`, `errcode` or `value`, as in the table.
    pub convention: &'static str,
    pub status_names: &'static [(Status, &'static str)],
}

impl Call {
    /// The `since` of a call of CUDA's in a table that HIP fills, if gpuvet binds none of HIP's in its place.
    pub const UNPAIRED: u32 = u32::MAX;

    /// Whether a parameter is a pointer that the call may write through.
    pub fn is_writable(&self, parameter: usize) -> bool {
        self.parameters[parameter].1.trim_start_matches(['*', ' ']).starts_with("mut")
    }
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum CallError {
    #[error("{} is not exported", .0.name)]
    Missing(&'static Call),
    #[error("{} returned {}", .0.name, .1.name(.0.status_names))]
    Returned(&'static Call, Status),
}

impl CallError {
    pub fn is(&self, status: Status) -> bool {
        matches!(self, Self::Returned(_, returned) if *returned == status)
    }
}

/// An export's name without `_v2` or `_ptsz`, which is what a look-up asks for.
pub fn base_name(export: &str) -> &str {
    // In other APIs' names, such as `ibv_post_send`, an underscore parts two words.
    let has_suffixes = export.starts_with("cu") || export.starts_with("hip");
    export.split_once('_').filter(|_| has_suffixes).map_or(export, |(base, _)| base)
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_an_ending_is_stripped() {
        let names = ["cuMemcpyHtoD_v2_ptds", "cuInit", "ibv_post_send"].map(super::base_name);
        assert_eq!(names, ["cuMemcpyHtoD", "cuInit", "ibv_post_send"]);
        // As a user may type it after `--call`.
        assert_eq!(super::base_name("cumemalloc_v2"), "cumemalloc");
    }
}
