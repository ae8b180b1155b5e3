//! Sound on Windows and macOS. Both mix in 32-bit floats, so no other format is needed.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{OutputCallbackInfo, Stream, StreamConfig};

use super::mixer::Mixer;

/// Plays whatever is added to its mixer, until it is dropped.
pub struct Output {
    pub mixer: Mixer,
    _stream: Stream,
}

impl Output {
    pub fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let config: StreamConfig = device.default_output_config().ok()?.into();
        let channels = usize::from(config.channels).max(1);
        let mixer = Mixer::new(config.sample_rate);
        let source = mixer.clone();
        let fill = move |samples: &mut [f32], _: &OutputCallbackInfo| {
            source.fill(samples.chunks_mut(channels), |frame, sample| frame.fill(sample));
        };
        let stream = device.build_output_stream(config, fill, |_unplugged| {}, None).ok()?;
        stream.play().ok()?;
        Some(Self { mixer, _stream: stream })
    }
}
