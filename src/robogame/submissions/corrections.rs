//! What the teacher has changed in the roster. `tournament.json` keeps it, so the type is also a file format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Correction {
    pub name: Option<String>,
    /// The file to run, as the roster calls it.
    pub robot: Option<String>,
    /// The fingerprint of the work that the file was chosen from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chosen_from: Option<String>,
    pub left_out: bool,
}

/// By each student's key, within one assignment.
pub type Corrections = BTreeMap<String, Correction>;

impl Correction {
    /// The file that the teacher chose, unless the student has handed in other work since.
    pub fn robot_in(&self, fingerprint: &str) -> Option<&String> {
        let has_lapsed = self.chosen_from.as_ref().is_some_and(|earlier| earlier != fingerprint);
        if has_lapsed { None } else { self.robot.as_ref() }
    }
}
