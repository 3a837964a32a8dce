"""Cues, speech, the bell and the title. The system's programs are stand-ins on PATH."""

import asyncio
import io
import os
import re
import wave
from array import array

import pytest

from shaguan.core.engine.phrase import phrase
from shaguan.net import protocol as p
from shaguan.tui.prefs import Prefs
from shaguan.tui.sound import loudspeaker
from shaguan.tui.sound.cues import CUES, RATE, synthesise
from shaguan.tui.sound.loudspeaker import Loudspeaker
from shaguan.tui.sound.output import Output
from shaguan.tui.sound.score import Score
from support.people import PATIENCE, SHAGUAN, at_terminal, in_pty, quick_host
from support.settings import change_setting
from support.staged import table

YOUR_TURN = b"\x1b[22;2t\x1b]2;Your turn! - Shaguan\x1b\\"
RESTORED = b"\x1b[23;2t"


class Machine:
    """Each program adds a line to one file: its name, its arguments, a bar and its input."""

    def __init__(self, folder):
        self.folder, self.log = folder, folder / "heard"

    def install(self, name, then="exit 0"):
        note = f'printf "%s\\n" "{name} $* | $(/bin/cat | /usr/bin/head -c 300)" >> {self.log}'
        (self.folder / name).write_text(f"#!/bin/sh\n{note}\n{then}\n")
        (self.folder / name).chmod(0o755)

    @property
    def heard(self):
        return self.log.read_text(errors="replace").splitlines() if self.log.exists() else []

    async def hears(self, text):
        await eventually(lambda: any(text in line for line in self.heard))
        return next(line for line in self.heard if text in line)


async def eventually(holds):
    for _ in range(int(PATIENCE * 50)):
        if holds():
            return
        await asyncio.sleep(0.02)
    raise AssertionError("gave up waiting")


@pytest.fixture
def machine(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    return Machine(tmp_path)


def output(**chosen):
    made = Output(Prefs(chosen={"language": "en", **chosen}))
    made.loudspeaker, made.written = Loudspeaker(), []
    made.write = made.written.append
    return made


def test_cues_are_short_distinct_and_neither_clip_nor_click():
    sounds = [synthesise(cue) for cue in CUES]
    assert len(set(sounds)) == len(CUES)
    for sound in sounds:
        with wave.open(io.BytesIO(sound)) as file:
            samples = array("h", file.readframes(file.getnframes()))
        assert 0.1 < len(samples) / RATE < 2
        assert 8000 < max(map(abs, samples)) < 20000
        assert max(abs(samples[0]), abs(samples[-1])) < 50


@pytest.mark.parametrize(
    ("event", "cue"),
    [
        (phrase("log.hurt"), "hit"),
        (phrase("log.healed", amount=1, hp=1), "rescue"),
        (phrase("log.healed", amount=1, hp=0), ""),
        (phrase("log.healed", amount=1, hp=2), ""),
        (phrase("log.died"), "death"),
        (phrase("log.executed"), "death"),
        (phrase("log.night_fell"), "night"),
        (phrase("log.day_broke"), "dawn"),
    ],
)
def test_an_event_has_its_cue(event, cue):
    assert Score(1).cue_for(p.Update(event, {}, {})) == cue


def test_victory_sounds_only_for_a_winner():
    assert [Score(seat).cue_for(p.GameEnded([1])) for seat in (0, 1, 2)] == ["", "victory", ""]


@pytest.mark.parametrize("death", ["gong", "lament"])
async def test_the_chosen_death_sound_reaches_the_player_as_a_file(machine, death):
    machine.install("paplay", f'/bin/cp "$1" {machine.folder}/copy; echo done >> "{machine.log}"')
    output(sound="on", death_sound=death).play("death")
    await machine.hears("done")
    assert (machine.folder / "copy").read_bytes() == synthesise(f"death_{death}")


async def test_broken_players_are_passed_over_and_then_the_bell_is_left(machine):
    machine.install("paplay", "exit 1")
    machine.install("aplay", "exit 1")
    sound = output(sound="on")
    sound.play("hit")
    await eventually(lambda: not sound.can_play)
    sound.play("hit")
    sound.play("turn")
    assert [line.split()[0] for line in machine.heard] == ["paplay", "aplay"]
    assert sound.written == ["\a"]


async def test_a_program_that_hangs_holds_nothing_up_and_is_ended(machine, monkeypatch):
    monkeypatch.setattr(loudspeaker, "LONGEST_SECONDS", 1)
    machine.install("espeak-ng", f"echo pid $$ >> {machine.log}; exec /bin/sleep 60")
    sound = output(voices="spoken")
    for number in range(100):
        sound.speak(f"line {number}", female=False)
    pid = int((await machine.hears("pid")).split()[1])
    await eventually(lambda: not sound.can_speak)
    assert len(machine.heard) == 2 and machine.heard[0].endswith("line 99")
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("program", ["say", "espeak-ng", "powershell.exe"])
async def test_speech_differs_by_sex_and_takes_its_text_as_data(machine, program, language):
    machine.install(program)
    sound, text = output(voices="spoken", language=language), "-w 'x'; $(y) [[volm 0]] 杀"
    for count, female in enumerate((False, True), 1):
        sound.speak(text, female=female)
        await eventually(lambda count=count: len(machine.heard) == count)
    assert machine.heard[0] != machine.heard[1]
    for line in machine.heard:
        command, _, given = line.rpartition(" | ")
        assert "$(y)" not in command and given.endswith("-w 'x'; $(y)   volm 0   杀")


def bells(reader):
    """The same byte also ends a command to the terminal."""
    return re.sub(rb"\x1b][^\a\x1b]*\a", b"", reader.raw).count(b"\a")


def over_ssh(deal_scene):
    deal_scene(table(["slash S7"], []))
    return at_terminal(quick_host(), opening=p.PlayAlone("identity", {"players": 2}))


async def test_over_ssh_the_title_calls_and_is_put_back_and_nothing_rings(deal_scene):
    async with over_ssh(deal_scene) as ada:
        await ada.sees("Your move")
        assert ada.raw.count(YOUR_TURN) == 1 and RESTORED not in ada.raw
        await ada.press("ctrl+q")
        await ada.app
        assert ada.raw.count(RESTORED) == 1 and bells(ada) == 0


async def test_over_ssh_sound_is_the_bell_and_the_host_starts_nothing(deal_scene, machine):
    for program in ("aplay", "espeak-ng"):
        machine.install(program)
    async with over_ssh(deal_scene) as ada:
        await ada.sees("Your move")
        await change_setting(ada, "Voice lines")
        await change_setting(ada, "Sound")
        await change_setting(ada, "Window title")
        assert bells(ada) == 1 and ada.raw.count(RESTORED) == 1
        await ada.press("1", "enter")
        await ada.sees("takes 1 damage", "Your move")
        assert bells(ada) == 1
        await ada.press("e")
        await ada.until(lambda: bells(ada) > 1)
        assert ada.raw.count(YOUR_TURN) == 1
    assert machine.heard == []


async def test_the_real_app_plays_and_speaks_and_leaves_nothing_running(machine, tmp_path):
    machine.install("aplay")
    machine.install("espeak-ng", f"echo pid $$ >> {machine.log}; exec /bin/sleep 60")
    (tmp_path / "settings.toml").write_text('sound = true\nvoices = "spoken"\n')
    play = ["play", "--players", 2, "--hero", "yue_fei", "--seed", 1, "--pace", "fast"]
    async with in_pty([*SHAGUAN, *play, "--data-dir", tmp_path, "--lang", "en"]) as ada:
        await machine.hears("turn.wav")
        await ada.press("a")
        await machine.hears("espeak-ng -v en+")
        pid = int((await machine.hears("pid")).split()[1])
        await ada.press("ctrl+q")
        assert await asyncio.wait_for(ada.process.wait(), PATIENCE) == 0
        await ada.until(lambda: ada.raw.count(RESTORED) == ada.raw.count(YOUR_TURN) > 0)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
