"""Make the speaker's clips with Piper's en_US-ljspeech-medium voice.

pip install piper-tts huggingface_hub
python -m tools.voice
"""

import wave
from array import array

from huggingface_hub import hf_hub_download  # type: ignore[import-not-found]
from piper import PiperVoice, SynthesisConfig  # type: ignore[import-not-found]

from firmware.speaker.words import PHRASES, clip_path

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
# Spoken alone, this voice's "Yellow" is close to "hello", so its first sound is doubled.
SAID_AS = {"Yellow": "[[ jj\u02c8\u025blo\u028a! ]]"}
QUIET = 400
MARGIN = 500  # samples


def main() -> None:
    model, settings = (
        hf_hub_download("rhasspy/piper-voices", VOICE + end) for end in ("", ".json")
    )
    voice = PiperVoice.load(model, settings)
    # With no noise, the same clips come out every time.
    style = SynthesisConfig(length_scale=1.15, noise_scale=0, noise_w_scale=0, volume=0.8)
    for phrase in PHRASES:
        spoken = voice.synthesize(SAID_AS.get(phrase, f"{phrase}!"), style)
        samples = array("h", b"".join(chunk.audio_int16_bytes for chunk in spoken))
        loud = [n for n, sample in enumerate(samples) if abs(sample) > QUIET]
        with wave.open(str(clip_path(phrase)), "wb") as clip:
            clip.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
            clip.writeframes(samples[max(loud[0] - MARGIN, 0) : loud[-1] + MARGIN].tobytes())


if __name__ == "__main__":
    main()
