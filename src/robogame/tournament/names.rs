//! What the files in a tournament's folder are called.

pub const PLAN_FILE: &str = "tournament.json";
pub const REPLAYS: &str = "replays";
pub const STANDINGS_FILE: &str = "standings.csv";
pub const MATCHES_FILE: &str = "matches.csv";
pub const PAGE_FILE: &str = "results.html";
pub const NAMELESS_PAGE_FILE: &str = "results-without-names.html";
pub const REGISTER_FILE: &str = "entries.json";
