//! The few words that an event gets on the board.

use super::timing::with_running_totals;
use crate::race::narration;
use crate::rules::{Cause, Event, Headcount, Outcome, Player, Preview, Square, Victory};

/// An event that is worth a few words on the board.
#[derive(Clone)]
pub struct Remark {
    pub at: Square,
    pub player: Player,
    pub text: String,
    pub is_good: bool,
    /// What caused the damage, if it is about damage.
    pub cause: Option<Cause>,
    /// The other robot, where there could be any doubt.
    pub culprit: Option<Player>,
}

impl Remark {
    pub fn on(event: Event, racers: Headcount) -> Option<Self> {
        let plain = |player, at, text: &str| Self {
            at,
            player,
            text: text.to_owned(),
            is_good: false,
            cause: None,
            culprit: None,
        };
        Some(match event {
            Event::Damaged { player, at, amount, cause, other: culprit @ Some(_), .. } if racers.is_crowd() => {
                Self { cause: Some(cause), culprit, ..plain(player, at, &format!("−{amount}")) }
            }
            Event::Damaged { player, at, amount, cause, .. } => {
                Self { cause: Some(cause), ..plain(player, at, &format!("−{amount} {}", narration::cause(cause))) }
            }
            Event::Fell { player, at, .. } => plain(player, at, "falls"),
            Event::Passed { player, at } => Self { is_good: true, ..plain(player, at, "passes the pad") },
            Event::Rebooted { player, robot, .. } => plain(player, robot.at(), "reboots here"),
            _ => return None,
        })
    }

    /// Whether this is the new total of an earlier remark's damage.
    pub fn updates(&self, earlier: &Self) -> bool {
        self.cause.is_some()
            && (self.player, self.cause, self.culprit) == (earlier.player, earlier.cause, earlier.culprit)
    }

    /// All that is worth saying of a round that has not happened yet.
    pub fn on_preview(preview: &Preview) -> Vec<Self> {
        let mut remarks: Vec<Self> = Vec::new();
        for event in with_running_totals(&preview.events) {
            if let Some(remark) = Self::on(event, preview.before.count()) {
                remarks.retain(|earlier| !remark.updates(earlier));
                remarks.push(remark);
            }
        }
        if let Some(player) = preview.racing.into_iter().find(|&player| preview.wins(player)) {
            let text = match preview.outcome().map(Outcome::by) {
                None => "reaches the flag",
                Some(Victory::Destination) => "wins the race",
                Some(_) => "wins",
            };
            let at = preview.after[player].at();
            remarks.push(Self { at, player, text: text.to_owned(), is_good: true, cause: None, culprit: None });
        }
        remarks
    }
}
