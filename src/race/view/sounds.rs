//! What each event sounds like. What takes no time on the board makes no sound.

use crate::rules::{BeamEnd, Cause, Event, Force, Player};
use crate::widgets::sound::Sound;

/// `is_good_news` says whose win is good news for the people who are listening.
pub fn sound_of(event: Event, is_good_news: impl Fn(Player) -> bool) -> Option<Sound> {
    Some(match event {
        Event::Dealt { .. } => Sound::Riffle,
        Event::Played { .. } | Event::Committed { .. } | Event::Placed { .. } => Sound::Tap,
        Event::Moved { by: Force::Card, .. } => Sound::Motor,
        Event::Moved { by: Force::Belt, .. } => Sound::Rumble,
        Event::Turned { by: Force::Gear, .. } => Sound::Ratchet,
        Event::Turned { .. } => Sound::Whirr,
        Event::Damaged { cause: Cause::Wall | Cause::Edge | Cause::Pusher, .. } => Sound::Thud,
        Event::Damaged { cause: Cause::Collision, .. } => Sound::Clang,
        Event::Damaged { cause: Cause::LaserSquare, .. } => Sound::Sizzle,
        Event::Fired { end: BeamEnd::Robot, .. } => Sound::Zap,
        Event::Fell { .. } => Sound::Fall,
        Event::Passed { .. } => Sound::Chime,
        Event::Rebooted { .. } => Sound::PowerUp,
        Event::Ended { outcome } if is_good_news(outcome.winner()) => Sound::Fanfare,
        Event::Ended { .. } => Sound::Lament,
        _ => return None,
    })
}
