//! A page's one script, and the policy that lets nothing else run.

use base64::prelude::{BASE64_STANDARD, Engine};
use sha2::{Digest, Sha256};

pub struct Script(pub &'static str);

impl Script {
    /// The source expression of a Content-Security-Policy.
    pub fn hash(&self) -> String {
        format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(self.0)))
    }
}
