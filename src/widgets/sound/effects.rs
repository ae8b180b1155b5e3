//! The effects, as notes. What happens most often is the quietest.

use super::synth::Voice::{Bell, Buzz, Hiss, Pure};
use super::synth::{self, Note};

const G4: f32 = 392.0;
const E4_FLAT: f32 = 311.1;
const C4: f32 = 261.6;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const C6: f32 = 1046.5;
const G6: f32 = 1568.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Sound {
    Riffle,
    Tap,
    Motor,
    Whirr,
    Rumble,
    Ratchet,
    Thud,
    Clang,
    Zap,
    Sizzle,
    Fall,
    Chime,
    PowerUp,
    Fanfare,
    Lament,
}

impl Sound {
    /// One channel, at `rate` samples a second.
    pub fn samples(self, rate: u32) -> Vec<f32> {
        synth::render(&self.notes(), rate)
    }

    fn notes(self) -> Vec<Note> {
        match self {
            Self::Riffle => in_turn(0.07, [Hiss.note(2600.0, 0.05, 0.13); 5]),
            Self::Tap => vec![Pure.note(620.0, 0.06, 0.2).sliding_to(380.0), Hiss.note(1800.0, 0.025, 0.1)],
            Self::Motor => vec![Buzz.note(170.0, 0.22, 0.16).sliding_to(260.0)],
            Self::Whirr => vec![Buzz.note(400.0, 0.15, 0.11).sliding_to(640.0)],
            Self::Rumble => in_turn(0.06, [Buzz.note(110.0, 0.11, 0.17); 4]),
            Self::Ratchet => in_turn(0.055, [Bell.note(1250.0, 0.03, 0.15); 4]),
            Self::Thud => vec![Pure.note(190.0, 0.15, 0.36).sliding_to(60.0), Hiss.note(500.0, 0.07, 0.16)],
            Self::Clang => {
                vec![Bell.note(440.0, 0.3, 0.19), Bell.note(622.0, 0.22, 0.13), Hiss.note(3000.0, 0.04, 0.1)]
            }
            Self::Zap => vec![Buzz.note(1700.0, 0.22, 0.22).sliding_to(320.0)],
            Self::Sizzle => vec![Hiss.note(6000.0, 0.26, 0.15), Buzz.note(100.0, 0.2, 0.05)],
            Self::Fall => vec![
                Pure.note(950.0, 0.6, 0.26).sliding_to(170.0),
                Pure.note(130.0, 0.2, 0.24).sliding_to(55.0).after(0.45),
            ],
            Self::Chime => in_turn(0.1, [Bell.note(C6, 0.35, 0.18), Bell.note(G6, 0.45, 0.16)]),
            Self::PowerUp => {
                vec![Buzz.note(200.0, 0.5, 0.2).sliding_to(C5 * 2.0), Bell.note(C6, 0.25, 0.14).after(0.36)]
            }
            Self::Fanfare => {
                let step = |hertz| Buzz.note(hertz, 0.3, 0.17);
                in_turn(0.11, [step(C5), step(E5), step(G5), Bell.note(C6, 0.75, 0.24)])
            }
            Self::Lament => {
                in_turn(0.2, [Buzz.note(G4, 0.35, 0.17), Buzz.note(E4_FLAT, 0.35, 0.17), Buzz.note(C4, 0.6, 0.19)])
            }
        }
    }
}

/// Each note starts `gap` seconds after the one before.
fn in_turn(gap: f32, notes: impl IntoIterator<Item = Note>) -> Vec<Note> {
    notes.into_iter().enumerate().map(|(place, note)| note.after(gap * place as f32)).collect()
}
