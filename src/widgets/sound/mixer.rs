//! Adds up the sounds that are playing.

use std::sync::{Arc, Mutex, MutexGuard};
use std::vec::IntoIter;

use super::Cue;
use crate::common::sync::lock;

/// More than these at once are only noise, so the oldest gives way.
const MOST_VOICES: usize = 6;

/// What is left of one sound.
type Voice = IntoIter<f32>;

/// Clones share their voices: one is the device's, and one takes the cues.
#[derive(Clone)]
pub struct Mixer {
    rate: u32,
    voices: Arc<Mutex<Vec<Voice>>>,
}

impl Mixer {
    pub fn new(rate: u32) -> Self {
        Self { rate, voices: Arc::default() }
    }

    pub fn add(&self, cue: Cue) {
        let samples: Vec<f32> = cue.sound.samples(self.rate).into_iter().map(|sample| sample * cue.gain).collect();
        let mut voices = self.voices();
        voices.retain(|voice| voice.len() > 0);
        if voices.len() == MOST_VOICES {
            voices.remove(0);
        }
        voices.push(samples.into_iter());
    }

    /// Writes the next sample, from -1 to 1, to each slot in turn.
    pub fn fill<Slot>(&self, slots: impl Iterator<Item = Slot>, write: impl Fn(Slot, f32)) {
        let mut voices = self.voices();
        for slot in slots {
            let sum: f32 = voices.iter_mut().filter_map(Iterator::next).sum();
            write(slot, sum.clamp(-1.0, 1.0));
        }
    }

    fn voices(&self) -> MutexGuard<'_, Vec<Voice>> {
        lock(&self.voices)
    }
}

#[cfg(test)]
mod tests {
    use super::super::Sound;
    use super::*;

    const RATE: u32 = 8000;

    fn next_second(mixer: &Mixer) -> Vec<f32> {
        let mut samples = vec![9.0; RATE as usize];
        mixer.fill(samples.iter_mut(), |slot, sample| *slot = sample);
        samples
    }

    #[test]
    fn sounds_add_up_at_their_gains_and_leave_silence() {
        let mixer = Mixer::new(RATE);
        mixer.add(Cue { sound: Sound::Zap, gain: 1.0 });
        mixer.add(Cue { sound: Sound::Thud, gain: 0.5 });
        let expected = Sound::Zap.samples(RATE)[100] + 0.5 * Sound::Thud.samples(RATE)[100];
        assert_eq!(next_second(&mixer)[100], expected);
        assert!(next_second(&mixer).iter().all(|&sample| sample == 0.0));
    }

    #[test]
    fn a_flood_of_sounds_stays_in_range() {
        let mixer = Mixer::new(RATE);
        for _ in 0..100 {
            mixer.add(Cue { sound: Sound::Thud, gain: 1.0 });
        }
        assert_eq!(mixer.voices().len(), MOST_VOICES);
        assert!(next_second(&mixer).iter().all(|sample| sample.abs() <= 1.0));
    }
}
