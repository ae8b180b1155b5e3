//! What each event sounds like.

use crate::dastan::rules::{Cause, Event, Side};
use crate::widgets::sound::Sound;

/// `is_good_news` says whose win is good news for the people who are listening.
pub fn sound_of(event: &Event, is_good_news: impl Fn(Side) -> bool) -> Option<Sound> {
    Some(match *event {
        Event::Moved { .. } | Event::MuraqibPlaced { .. } => Sound::Tap,
        Event::OfferTaken { .. } => Sound::Riffle,
        Event::Damaged { .. } | Event::Removed { cause: Cause::Capture, .. } => Sound::Thud,
        Event::TurnedBack { .. } => Sound::Clang,
        Event::BombAppeared { .. } | Event::AqrabMade { .. } => Sound::Sizzle,
        Event::BombExploded(_) | Event::MachineLeft { .. } => Sound::Fall,
        Event::GiantFormed { .. } | Event::Swapped { .. } => Sound::PowerUp,
        Event::Ended(outcome) if outcome.winner.is_none_or(is_good_news) => Sound::Fanfare,
        Event::Ended(_) => Sound::Lament,
        _ => return None,
    })
}
