//! A step's events as short stages to be watched: first what travels, and then what came of it.

use std::collections::VecDeque;

use crate::dastan::rules::{Cell, Event, Piece, Position, Side};
use crate::store::settings::Settings;

const SLIDE_SECONDS: f32 = 0.22;
const EFFECT_SECONDS: f32 = 0.4;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Traveller {
    Piece(Piece),
    Bomb,
    Machine,
}

#[derive(Clone, Copy)]
pub struct Slide {
    pub traveller: Traveller,
    pub from: Cell,
    pub to: Cell,
    /// It gets only part of the way, and comes back.
    pub rebounds: bool,
}

/// A board to draw, with things on their way across it or happening on it.
pub struct Stage {
    pub position: Position,
    /// Whose turn the step belongs to.
    pub player: Side,
    pub slides: Vec<Slide>,
    pub effects: Vec<Event>,
    /// From 0 to 1.
    pub progress: f32,
}

impl Stage {
    pub fn still(position: Position) -> Self {
        Self { position, player: position.mover(), slides: Vec::new(), effects: Vec::new(), progress: 0.0 }
    }
}

/// What travels at the same time in an event.
fn slides(event: &Event) -> Vec<Slide> {
    let slide = |traveller, from, to| Slide { traveller, from, to, rebounds: false };
    match *event {
        Event::Moved { piece, path, .. } => vec![slide(Traveller::Piece(piece), path.from, path.to)],
        Event::Swapped { mirza, other, from, to } => {
            vec![slide(Traveller::Piece(mirza), from, to), slide(Traveller::Piece(other), to, from)]
        }
        Event::TurnedBack { attacker, from, wearer } => {
            vec![Slide { rebounds: true, ..slide(Traveller::Piece(attacker), from, wearer) }]
        }
        Event::BombThrown { from, to, .. } => vec![slide(Traveller::Bomb, from, to)],
        Event::MachineStepped { from, to } => vec![slide(Traveller::Machine, from, to)],
        _ => Vec::new(),
    }
}

fn has_effect(event: &Event) -> bool {
    use Event::*;
    matches!(
        event,
        Removed { .. }
            | KotlaTaken { .. }
            | Damaged { .. }
            | BombAppeared { .. }
            | BombExploded(_)
            | MachineLeft { .. }
            | GiantFormed { .. }
            | TurnedBack { .. }
            | AqrabMade { .. }
    )
}

#[derive(Default)]
pub struct Animation {
    stages: VecDeque<Stage>,
    /// Whether the next piece to move is to jump to its square.
    skips_journey: bool,
}

impl Animation {
    pub fn add(&mut self, before: Position, events: &[Event], after: Position) {
        let skips_journey = std::mem::take(&mut self.skips_journey);
        let shown = events.iter().filter(|event| !(skips_journey && matches!(event, Event::Moved { .. })));
        let journeys = shown.map(slides).filter(|slides| !slides.is_empty());
        self.stages.extend(journeys.map(|slides| Stage { slides, ..Stage::still(before) }));
        let effects: Vec<Event> = events.iter().copied().filter(has_effect).collect();
        if !effects.is_empty() {
            self.stages.push_back(Stage { effects, player: before.mover(), ..Stage::still(after) });
        }
    }

    pub fn advance(&mut self, seconds: f32, settings: &Settings) {
        let stretch = settings.pace.stretch();
        self.stages.retain(|stage| stretch > 0.0 && (stage.slides.is_empty() || !settings.reduced_motion));
        if let Some(stage) = self.stages.front_mut() {
            let length = if stage.slides.is_empty() { EFFECT_SECONDS } else { SLIDE_SECONDS };
            stage.progress += seconds / (length * stretch);
        }
        self.stages.pop_front_if(|stage| stage.progress >= 1.0);
    }

    pub fn stage(&self) -> Option<&Stage> {
        self.stages.front()
    }

    /// Skips to the end, since a person is ready to go on. A piece that they have dragged has made its journey too.
    pub fn hurry(&mut self, was_dragged: bool) {
        self.skip();
        self.skips_journey = was_dragged;
    }

    pub fn skip(&mut self) {
        self.stages.clear();
    }
}
