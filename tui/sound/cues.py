"""The short sounds of a game, synthesised as WAV."""

import io
import math
import wave
from array import array
from collections.abc import Sequence
from typing import NamedTuple

RATE = 16_000
_PEAK = 0.45 * 32767
_ATTACK_SECONDS = 0.004

Timbre = Sequence[tuple[float, float]]
"""Each partial as a multiple of the pitch, and its loudness."""
_STRING: Timbre = ((1, 1), (2, 0.5), (3, 0.3), (4, 0.12))
_CHIME: Timbre = ((1, 1), (2.76, 0.3), (5.4, 0.08))
_GONG: Timbre = ((1, 1), (1.02, 0.6), (1.48, 0.6), (2.13, 0.5), (2.87, 0.35), (4.1, 0.2))
_DRUM: Timbre = ((1, 1), (1.59, 0.5), (2.3, 0.4), (3.7, 0.3), (6.1, 0.25), (9.7, 0.2))
_REED: Timbre = ((1, 1), (3, 0.35), (5, 0.15))
# The pentatonic scale, in hertz.
_C, _D, _E, _G, _A = 523.25, 587.33, 659.26, 783.99, 880.0


class _Note(NamedTuple):
    start: float
    seconds: float
    pitch: float
    timbre: Timbre
    slide: float = 1
    """The last pitch, as a multiple of the first."""


def _run(timbre: Timbre, gap: float, seconds: float, *pitches: float) -> list[_Note]:
    return [_Note(place * gap, seconds, pitch, timbre) for place, pitch in enumerate(pitches)]


CUES = {
    "turn": _run(_CHIME, 0.12, 0.4, _G, _C * 2),
    "hit": [_Note(0, 0.2, 190, _DRUM, 0.45)],
    "rescue": _run(_STRING, 0.07, 0.45, _C, _E, _G, _C * 2),
    "night": _run(_CHIME, 0.3, 0.8, _G / 2, _E / 2, _A / 4),
    "dawn": [*_run(_STRING, 0.13, 0.5, _G / 2, _C, _D, _E), _Note(0.55, 0.7, _A, _CHIME)],
    "victory": [
        *_run(_STRING, 0.12, 0.35, _C, _D, _E, _G, _A),
        *(_Note(0.65, 0.9, pitch, _STRING) for pitch in (_C, _G, _C * 2)),
    ],
    "death_gong": [_Note(0, 1.4, 147, _GONG, 0.94)],
    "death_lament": [
        *_run(_REED, 0.22, 0.35, _A / 2, _G / 2),
        _Note(0.44, 0.8, _E / 2, _REED, 0.7),
    ],
}


def synthesise(cue: str) -> bytes:
    notes = CUES[cue]
    mix = [0.0] * (round(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        _add(mix, note)
    gain = _PEAK / max(map(abs, mix))
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(array("h", [round(sample * gain) for sample in mix]))
    return file.getvalue()


def _add(mix: list[float], note: _Note) -> None:
    """It swells from silence and dies to silence, or it would click."""
    first, count, phase = int(note.start * RATE), int(note.seconds * RATE), 0.0
    for step in range(count):
        progress = step / count
        phase += math.tau * note.pitch * note.slide**progress / RATE
        loudness = min(step / (_ATTACK_SECONDS * RATE), 1) * (1 - progress) ** 2.5
        mix[first + step] += loudness * sum(
            [share * math.sin(phase * multiple) for multiple, share in note.timbre]
        )
