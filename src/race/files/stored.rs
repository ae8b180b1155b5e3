//! Races, maps and positions as the store sees them.

use super::named::Named;
use super::question::RoundQuestion;
use super::record::Record;
use super::{map, save};
use crate::common::faults::Faults;
use crate::common::text::{LINE_END, TextFile};
use crate::race::narration;
use crate::rules::{Board, HouseRules};
use crate::store::format::{Format, Kind};

impl Format for Record {
    const KIND: Kind = Kind { noun: "race", folder: "races", extensions: &["json"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        save::read(&file.text)
    }

    fn write(&self) -> String {
        save::write(self)
    }

    fn title(&self) -> String {
        if let Some(cup) = &self.cup {
            return cup.name.clone();
        }
        let series = self.match_name().map(|name| format!("{name}, ")).unwrap_or_default();
        format!("{series}{} on {}", self.setup.opponents(), self.setup.map.name)
    }

    fn summary(&self) -> String {
        let race = match self.outcome() {
            Some(outcome) => narration::verdict(outcome, self.setup.names()),
            None => format!("Unfinished, in turn {}.", self.latest().turn().max(1)),
        };
        match self.score() {
            Some(score) => format!("{score}. {race}"),
            None => race,
        }
    }

    fn is_finished(&self) -> bool {
        self.standings().winner().is_some()
    }

    /// A series also continues with its next race.
    fn continues(&self, earlier: &Self) -> bool {
        if self.cup != earlier.cup {
            false
        } else if self.series == earlier.series {
            self.history.continues(&earlier.history)
        } else {
            self.series == earlier.standings()
        }
    }

    fn go_to_end_if_over(&mut self) {
        if self.outcome().is_some() {
            self.history.seek(self.history.steps().len());
        }
    }
}

/// A map's file holds no name, so a map is called after its file.
impl Format for Named<Board> {
    const KIND: Kind = Kind { noun: "map", folder: "maps", extensions: &["txt"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        Ok(Named::new(file.stem(), map::read(&file.text)?.value))
    }

    fn write(&self) -> String {
        map::write(&self.value)
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn summary(&self) -> String {
        format!("{} squares.", self.value.size())
    }

    fn has_title_or_comments(text: &str) -> bool {
        super::lab_text::has_title_or_comments(text)
    }
}

/// A position's file is a line for `referee`.
impl Format for RoundQuestion {
    const KIND: Kind = Kind { noun: "position", folder: "positions", extensions: &["json"] };

    fn read(file: &TextFile) -> Result<Self, Faults> {
        let question = Self::read(file.text.trim(), None).map_err(Faults::one)?;
        let most = i32::from(*HouseRules::HEALTHS.end());
        let robots = question.position.round.robots;
        match robots.iter().find(|robot| !(0..=most).contains(&robot.health())) {
            Some(robot) => {
                Err(Faults::one(format!("a robot has {} health; the window shows from 0 to {most}", robot.health())))
            }
            None => Ok(question),
        }
    }

    fn write(&self) -> String {
        format!("{}{LINE_END}", self.to_json())
    }

    fn title(&self) -> String {
        "Position".to_owned()
    }

    fn summary(&self) -> String {
        let cards: Vec<String> = self.cards.iter().flatten().map(ToString::to_string).collect();
        format!("{}.", cards.join(" against "))
    }

    /// On another map it is another position.
    fn continues(&self, earlier: &Self) -> bool {
        self.position.map == earlier.position.map
    }
}
