//! How well a computer player plays. Each game gives the levels its own meaning.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumIter, EnumString, IntoStaticStr};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[derive(EnumIter, IntoStaticStr, Display, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = String, parse_err_fn = unknown)]
pub enum Strength {
    Random,
    Easy,
    Medium,
    Hard,
}

fn unknown(name: &str) -> String {
    format!("unknown level '{name}'; the levels are random, easy, medium and hard")
}

impl Strength {
    /// The word used in saves and on the command line.
    pub fn name(self) -> &'static str {
        self.into()
    }
}
