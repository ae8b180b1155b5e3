//! This game is not built yet.
