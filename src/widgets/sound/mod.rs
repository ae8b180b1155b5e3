//! Short effects that we synthesise ourselves. With no sound device, they go unheard and nothing waits.

#[cfg_attr(target_os = "linux", path = "pulse_audio.rs")]
#[cfg_attr(not(target_os = "linux"), path = "system_audio.rs")]
mod device;
mod effects;
mod mixer;
mod synth;

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;
use std::time::Duration;

pub use effects::Sound;

/// An open stream wakes the processor many times a second, so it closes after this much silence.
const LINGER: Duration = Duration::from_secs(4);
/// Sounds beyond these are dropped while a slow device opens, since they would all be late.
const MOST_WAITING: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub sound: Sound,
    /// From 0 to 1.
    pub gain: f32,
}

/// The default speaker is silent.
#[derive(Default)]
pub struct Speaker {
    cues: Option<SyncSender<Cue>>,
}

impl Speaker {
    /// Plays on the system's default device, which is first looked for when there is something to play.
    pub fn of_system() -> Self {
        let (speaker, cues) = Self::with_listener(MOST_WAITING);
        let started = thread::Builder::new().name("sound".to_owned()).spawn(move || play_all(&cues));
        if started.is_ok() { speaker } else { Self::default() }
    }

    /// Hands the cues to the caller in place of a device.
    pub fn with_listener(most_waiting: usize) -> (Self, Receiver<Cue>) {
        let (sender, receiver) = mpsc::sync_channel(most_waiting);
        (Self { cues: Some(sender) }, receiver)
    }

    pub fn play(&self, cue: Cue) {
        if let Some(cues) = &self.cues {
            let _ = cues.try_send(cue);
        }
    }
}

/// The device is looked for afresh after each silence, so that headphones can come and go.
fn play_all(cues: &Receiver<Cue>) {
    while let Ok(first) = cues.recv() {
        let Some(output) = device::Output::open() else { continue };
        output.mixer.add(first);
        while let Ok(cue) = cues.recv_timeout(LINGER) {
            output.mixer.add(cue);
        }
    }
}

/// The sounds that a frame asks for. Each is played once, however much was hurried through.
#[derive(Default)]
pub struct Sounds {
    pub speaker: Speaker,
    due: Vec<Sound>,
}

impl Sounds {
    pub fn add(&mut self, sound: Sound) {
        if !self.due.contains(&sound) {
            self.due.push(sound);
        }
    }

    pub(super) fn play(&mut self, gain: f32) {
        for sound in self.due.drain(..) {
            if gain > 0.0 {
                self.speaker.play(Cue { sound, gain });
            }
        }
    }
}
