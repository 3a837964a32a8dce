"""Who says what at a Hero Kill table: heroes their lines, and bots their table talk."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.tui.screens.hero_kill.table_talk import TableTalk
from shaguan.tui.screens.hero_kill.voice_lines import line_for
from shaguan.tui.words import LANGUAGES, Words

if TYPE_CHECKING:
    from shaguan.tui.screens.hero_kill.page import HeroKillPage


class Voices:
    def __init__(self, page: HeroKillPage) -> None:
        self._page = page
        self._talk = TableTalk(page.table)

    def hear(self, event: Phrase) -> None:
        page, prefs = self._page, self._page.client.prefs
        if prefs["voices"] != "off" and (line := line_for(page.table, event)):
            self._say(line.seat, line.said, line.is_call)
        remark = self._talk.remark_on(event)
        if remark and page.is_bot(remark.seat) and prefs["table_talk"] == "on":
            seat, (key, args) = remark
            page.remember(phrase("talk.bot", name=page.bot_name(seat), seat=seat, said=remark.said))
            page.bubbles.show(seat, {one: Words(one).say(key, **args) for one in LANGUAGES})

    def _say(self, seat: int, said: Mapping[str, str], is_call: bool) -> None:
        page = self._page
        if page.bubbles.show(seat, said, is_call=is_call):
            female = page.table.seat(seat)["gender"] == "female"
            page.client.sound.speak(said[page.client.prefs.language], female=female)
