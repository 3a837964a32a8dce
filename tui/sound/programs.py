"""The system's programs that can play a cue or speak a line, best first.

No command holds any of the text to be spoken: that goes to the program's standard input.
"""

from typing import NamedTuple

CUE_FILE = "{file}"
_POWERSHELL = ("powershell.exe", "-NoProfile", "-NonInteractive", "-Command")
_WINDOWS_PLAYS = (
    "$wav = New-Object IO.MemoryStream; [Console]::OpenStandardInput().CopyTo($wav); "
    "$wav.Position = 0; (New-Object Media.SoundPlayer $wav).PlaySync()"
)
_WINDOWS_SPEAKS = (
    "Add-Type -AssemblyName System.Speech; "
    "$voice = New-Object Speech.Synthesis.SpeechSynthesizer; "
    "$voice.SelectVoiceByHints('{sex}', 'Adult', 0, [cultureinfo]'{culture}'); "
    "$voice.Speak((New-Object IO.StreamReader ([Console]::OpenStandardInput())).ReadToEnd())"
)
_LOW_PITCH = "[[pbas 32]] "
"""Not every macOS has a man's voice for Chinese."""


class Program(NamedTuple):
    command: tuple[str, ...]
    preamble: str = ""
    """Goes before its input."""


PLAYERS = (
    Program(("afplay", CUE_FILE)),
    Program(("pw-play", CUE_FILE)),
    Program(("paplay", CUE_FILE)),
    Program(("aplay", "-q", CUE_FILE)),
    Program(("ffplay", "-nodisp", "-autoexit", "-loglevel", "quiet", CUE_FILE)),
    Program((*_POWERSHELL, _WINDOWS_PLAYS)),
)


def speakers(language: str, female: bool) -> list[Program]:
    chinese, variant = language == "zh", "f3" if female else "m3"
    on_mac = ("Tingting", "Ting-Ting") if chinese else ("Samantha" if female else "Daniel",)
    # Where espeak-ng has both, plain `cmn` reads characters out as pinyin spelt in English.
    of_espeak = ("cmn-latn-pinyin", "cmn") if chinese else ("en",)
    on_windows = _WINDOWS_SPEAKS.format(
        sex="Female" if female else "Male", culture="zh-CN" if chinese else "en-US"
    )
    pitch = _LOW_PITCH * (chinese and not female)
    return [
        *(Program(("say", "-v", voice, "-f", "-"), pitch) for voice in on_mac),
        *(Program(("espeak-ng", "-v", f"{one}+{variant}", "-b1", "--stdin")) for one in of_espeak),
        Program((*_POWERSHELL, on_windows)),
    ]


def speakable(text: str) -> bytes:
    """`say` and `espeak-ng` take what is in double brackets for an order."""
    return f"{text.replace('[', ' ').replace(']', ' ')}\n".encode(errors="replace")
