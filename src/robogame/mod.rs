//! RoboGame: robots race to encircle city blocks with breadcrumbs.
//!
//! Each module imports only those below it: `app`, `view`, `tournament`, `submissions`, `programs`,
//! `confinement`, `robots`, `files`, `narration`, `record`, `rules`.

#[cfg(feature = "gui")]
pub mod app;
pub mod confinement;
pub mod files;
pub mod narration;
pub mod programs;
pub mod record;
pub mod robots;
pub mod rules;
pub mod submissions;
#[cfg(test)]
mod tests;
pub mod tournament;
#[cfg(feature = "gui")]
pub mod view;
