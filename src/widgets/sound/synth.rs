//! Turns notes into samples.

use std::f32::consts::TAU;

use crate::common::dice::Dice;

/// A note that began at full strength would click.
const ATTACK_SECONDS: f32 = 0.004;

#[derive(Clone, Copy)]
pub enum Voice {
    Pure,
    /// With an overtone that is out of tune, as struck metal has.
    Bell,
    /// With the first few overtones, as a motor has.
    Buzz,
    /// Noise, with what is above the pitch taken off.
    Hiss,
}

/// Struck, and then dying away, while its pitch slides.
#[derive(Clone, Copy)]
pub struct Note {
    voice: Voice,
    hertz: f32,
    last_hertz: f32,
    start: f32,
    seconds: f32,
    level: f32,
}

impl Voice {
    pub const fn note(self, hertz: f32, seconds: f32, level: f32) -> Note {
        Note { voice: self, hertz, last_hertz: hertz, start: 0.0, seconds, level }
    }
}

impl Note {
    pub const fn sliding_to(self, last_hertz: f32) -> Self {
        Self { last_hertz, ..self }
    }

    pub const fn after(self, start: f32) -> Self {
        Self { start, ..self }
    }

    fn add_to(self, samples: &mut [f32], rate: f32) {
        let count = (self.seconds * rate) as usize;
        let mut dice = Dice::new(0, "hiss", 0);
        let mut angle = 0.0_f32;
        let mut hiss = 0.0;
        for (index, sample) in samples.iter_mut().skip((self.start * rate) as usize).take(count).enumerate() {
            let along = index as f32 / count as f32;
            let turn = TAU * self.hertz * (self.last_hertz / self.hertz).powf(along) / rate;
            angle += turn;
            let wave = match self.voice {
                Voice::Pure => angle.sin(),
                Voice::Bell => 0.8 * angle.sin() + 0.2 * (1.0 - along) * (2.76 * angle).sin(),
                Voice::Buzz => 0.6 * [1.0, 2.0, 3.0, 4.0].map(|n| (n * angle).sin() / n).iter().sum::<f32>(),
                Voice::Hiss => {
                    let noise = dice.below(2001) as f32 / 1000.0 - 1.0;
                    let share = 1.0 - (-turn).exp();
                    hiss += share * (noise - hiss);
                    // Smoothing takes off loudness too, which this gives back.
                    0.5 * hiss * (2.0 / share - 1.0).sqrt()
                }
            };
            let attack = (index as f32 / (ATTACK_SECONDS * rate)).min(1.0);
            *sample += self.level * attack * (1.0 - along).powi(2) * wave;
        }
    }
}

pub fn render(notes: &[Note], rate: u32) -> Vec<f32> {
    let seconds = notes.iter().map(|note| note.start + note.seconds).fold(0.0, f32::max);
    let mut samples = vec![0.0; (seconds * rate as f32).ceil() as usize];
    for note in notes {
        note.add_to(&mut samples, rate as f32);
    }
    samples
}
