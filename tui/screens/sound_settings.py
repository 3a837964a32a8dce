"""The entries of the settings panel for voices and sound."""

from functools import partial

from shaguan.tui.client import Client
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.words import Line, Span

_SETTINGS = ("voices", "table_talk", "sound", "death_sound", "window_title")


def sound_leaves(client: Client) -> list[Leaf]:
    return [
        Leaf(
            [Span(client.words.text(f"sound_setting.{name}.name"))],
            partial(_explain, client, name),
            {"enter": ("change_it", partial(_change, client, name))},
            value=_value(client, name),
        )
        for name in _SETTINGS
    ]


def _value(client: Client, name: str) -> str:
    return client.words.text(f"pref.{name}_{client.prefs[name]}")


def _explain(client: Client, name: str) -> list[Line]:
    words = client.words
    body = [[Span(_value(client, name), "title")], [], words.line(f"sound_setting.{name}.text")]
    if lack := _lack(client, name):
        body += [[], [Span(words.text(lack), "warn")]]
    return body


def _lack(client: Client, name: str) -> str:
    """Why the player will hear less than the setting promises."""
    sound, prefs = client.sound, client.prefs
    if name == "voices" and prefs[name] == "spoken" and not sound.can_speak:
        return "sound.no_speech" if sound.loudspeaker else "sound.no_speech_afar"
    if name in ("sound", "death_sound") and not sound.can_play:
        return "sound.no_player" if sound.loudspeaker else "sound.no_player_afar"
    return "sound.is_off" * (name == "death_sound" and prefs["sound"] == "off")


def _change(client: Client, name: str) -> None:
    """With a sample of the new value."""
    client.cycle(name)
    if name == "voices":
        client.sound.speak(client.words.text("sound.sample"), female=False)
    elif name in ("sound", "death_sound"):
        client.sound.play("turn" if name == "sound" else "death")
