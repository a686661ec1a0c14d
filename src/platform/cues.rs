//! Vibration and quiet tones. A device that lacks either stays still.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const LOUDNESS: f32 = 0.06;
const SILENT: f32 = 0.0001;
const SECONDS_BETWEEN_TONES: f64 = 0.09;
const SECONDS_TO_SWELL: f64 = 0.01;
const SECONDS_TO_FADE: f64 = 0.22;

thread_local! {
    /// Made at the first tone, which comes with a tap, as browsers demand.
    static AUDIO: Option<AudioContext> = AudioContext::new().ok();
}

pub fn can_vibrate() -> bool {
    js_sys::Reflect::has(&window().navigator(), &"vibrate".into()).unwrap_or(false)
}

/// On and off in turn, each for so many milliseconds.
pub fn vibrate(pattern: &[u32]) {
    if can_vibrate() {
        window()
            .navigator()
            .vibrate_with_pattern(&pattern.iter().copied().map(JsValue::from).collect::<js_sys::Array>());
    }
}

/// One after another, each in hertz.
pub fn play(tones: &[f32]) {
    AUDIO.with(|audio| _ = audio.as_ref().map(|audio| play_on(audio, tones)));
}

fn play_on(audio: &AudioContext, tones: &[f32]) -> Result<(), JsValue> {
    _ = audio.resume()?;
    for (place, &hertz) in tones.iter().enumerate() {
        let (tone, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        let start = audio.current_time() + place as f64 * SECONDS_BETWEEN_TONES;
        tone.frequency().set_value(hertz);
        volume.gain().set_value_at_time(SILENT, start)?;
        volume.gain().exponential_ramp_to_value_at_time(LOUDNESS, start + SECONDS_TO_SWELL)?;
        volume.gain().exponential_ramp_to_value_at_time(SILENT, start + SECONDS_TO_FADE)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&audio.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + SECONDS_TO_FADE)?;
    }
    Ok(())
}
