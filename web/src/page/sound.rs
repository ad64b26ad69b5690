//! Soft synthesised notes, and a haptic tick.

use std::cell::RefCell;

use js_sys::Date;
use mulberry_app::{Cue, Setting};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{AudioContext, AudioContextState};

use crate::{
    dom::{on, supports, window},
    read_app,
};

/// C major pentatonic from middle C, in hertz, so that any two notes sit well together.
const SCALE: [f32; 5] = [261.63, 293.66, 329.63, 392.0, 440.0];
/// Seconds between the notes of a tune.
const BEAT: f64 = 0.11;
/// A sound that is more than this many milliseconds late no longer belongs to its move.
const MAX_DELAY: f64 = 150.0;

thread_local! {
    static AUDIO: RefCell<Option<AudioContext>> = const { RefCell::new(None) };
}

fn audio() -> Option<AudioContext> {
    let audio = AUDIO.take().or_else(|| AudioContext::new().ok())?;
    AUDIO.set(Some(audio.clone()));
    Some(audio)
}

/// iOS lets a tap start audio, but not a swipe. So every tap unlocks the audio for later swipes.
pub(crate) fn listen() {
    on(&window(), "click", |_| unlock());
}

pub(crate) fn unlock() {
    if read_app(|app| app.settings().is_on(Setting::SOUND)) == Some(true) {
        drop(audio().map(|audio| audio.resume()));
    }
}

/// Plays the sound for `cue`. Notes that are scheduled while the audio is locked would all play
/// when it unlocks, so the sound is dropped unless the audio resumes promptly.
pub(crate) fn play(cue: Cue) {
    let Some(audio) = audio() else { return };
    if audio.state() == AudioContextState::Running {
        return play_on(&audio, cue);
    }
    let (asked, Ok(resumed)) = (Date::now(), audio.resume()) else { return };
    spawn_local(async move {
        if JsFuture::from(resumed).await.is_ok() && Date::now() - asked < MAX_DELAY {
            play_on(&audio, cue);
        }
    });
}

fn play_on(audio: &AudioContext, cue: Cue) {
    let (steps, volume, seconds): (&[u8], _, _) = match cue {
        Cue::Slide => (&[3], 0.04, 0.06),
        Cue::Blocked => (&[0], 0.08, 0.09),
        Cue::Merge(tile) => (&[tile.exponent().min(18) + 3], 0.12, 0.28),
        Cue::Goal => (&[10, 12, 13, 15, 13, 15, 17], 0.12, 0.5),
        Cue::Over => (&[8, 7, 5], 0.1, 0.45),
    };
    let mut start = audio.current_time();
    for &step in steps {
        let pitch = SCALE[usize::from(step % 5)] * f32::from(1_u8 << (step / 5)) / 2.0;
        let _ = play_note(audio, pitch, volume, start, start + seconds);
        start += BEAT;
    }
}

fn play_note(
    audio: &AudioContext,
    pitch: f32,
    volume: f32,
    start: f64,
    end: f64,
) -> Result<(), JsValue> {
    let (tone, envelope) = (audio.create_oscillator()?, audio.create_gain()?);
    tone.frequency().set_value_at_time(pitch, start)?;
    let gain = envelope.gain();
    gain.set_value_at_time(0.001, start)?;
    gain.exponential_ramp_to_value_at_time(volume, start + 0.012)?;
    gain.exponential_ramp_to_value_at_time(0.001, end)?;
    tone.connect_with_audio_node(&envelope)?.connect_with_audio_node(&audio.destination())?;
    tone.start_with_when(start)?;
    tone.stop_with_when(end)
}

pub(crate) fn vibrate(milliseconds: u32) {
    let navigator = window().navigator();
    if supports(&navigator, "vibrate") {
        navigator.vibrate_with_duration(milliseconds);
    }
}
