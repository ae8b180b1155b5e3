//! Sound on Linux, through PulseAudio's protocol, which PipeWire speaks too.

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, DEFAULT_SINK, PlaybackStreamParams, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::mixer::Mixer;

const RATE: u32 = 48_000;
const SAMPLE_BYTES: usize = size_of::<f32>();
/// Left to itself, the server would keep two seconds in hand.
const DELAY_MILLISECONDS: u32 = 50;

/// Plays whatever is added to its mixer, until it is dropped.
pub struct Output {
    pub mixer: Mixer,
    _stream: PlaybackStream,
}

impl Output {
    pub fn open() -> Option<Self> {
        let client = Client::from_env(c"RoboRace").ok()?;
        let target_length = RATE / 1000 * DELAY_MILLISECONDS * SAMPLE_BYTES as u32;
        let parameters = PlaybackStreamParams {
            sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
            channel_map: ChannelMap::mono(),
            sink_name: Some(DEFAULT_SINK.to_owned()),
            buffer_attr: BufferAttr { target_length, ..Default::default() },
            flags: StreamFlags { adjust_latency: true, ..Default::default() },
            ..Default::default()
        };
        let mixer = Mixer::new(RATE);
        let source = mixer.clone();
        let fill = move |bytes: &mut [u8]| {
            let (slots, _) = bytes.as_chunks_mut::<SAMPLE_BYTES>();
            source.fill(slots.iter_mut(), |slot, sample| *slot = sample.to_le_bytes());
            slots.len() * SAMPLE_BYTES
        };
        let stream = pollster::block_on(client.create_playback_stream(parameters, fill.as_playback_source())).ok()?;
        Some(Self { mixer, _stream: stream })
    }
}
