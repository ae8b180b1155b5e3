//! What the files in a tournament's folder are called.

pub const PLAN_FILE: &str = "tournament.json";
pub const REPLAYS: &str = "replays";
pub const STANDINGS_FILE: &str = "standings.csv";
pub const MATCHES_FILE: &str = "matches.csv";
pub const SEMICOLON_STANDINGS_FILE: &str = "standings-semicolons.csv";
pub const SEMICOLON_MATCHES_FILE: &str = "matches-semicolons.csv";
pub const PAGE_FILE: &str = "results.html";
pub const NAMELESS_PAGE_FILE: &str = "results-without-names.html";
pub const REGISTER_FILE: &str = "entries.json";
/// All that a tournament writes beside its replays.
pub const OUTPUT_FILES: [&str; 8] = [
    STANDINGS_FILE,
    MATCHES_FILE,
    SEMICOLON_STANDINGS_FILE,
    SEMICOLON_MATCHES_FILE,
    PAGE_FILE,
    NAMELESS_PAGE_FILE,
    PLAN_FILE,
    REGISTER_FILE,
];
