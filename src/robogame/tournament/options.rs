//! What may differ from one sitting of a tournament to the next.

use super::folder::Folder;
use crate::robogame::confinement::Confinement;
use crate::robogame::robots::Limits;

#[derive(Clone, Debug, Default)]
pub struct Options {
    pub limits: Limits,
    pub confinement: Confinement,
    pub folder: Option<Folder>,
    /// Plays again the folder's matches in which a robot ran out of time.
    pub retry_timeouts: bool,
}
