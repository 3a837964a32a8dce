"""Chooses the page, by where the host says that this client is."""

from shaguan.net import protocol as p
from shaguan.tui.canvas import Action, Canvas
from shaguan.tui.cells import wrap
from shaguan.tui.client import Client
from shaguan.tui.screens.door import DoorPage
from shaguan.tui.screens.errands import follow_game
from shaguan.tui.screens.game import GamePage
from shaguan.tui.screens.hero_kill.page import HeroKillPage
from shaguan.tui.screens.lobby import LobbyPage
from shaguan.tui.screens.mafia.page import MafiaPage
from shaguan.tui.screens.page import Page
from shaguan.tui.screens.replay.page import ReplayPage, watch
from shaguan.tui.screens.room import RoomPage

MIN_COLUMNS, MIN_ROWS = 40, 20
_GAME_PAGES: dict[str, type[GamePage]] = {"hero_kill": HeroKillPage, "mafia": MafiaPage}


class Router:
    def __init__(self, client: Client) -> None:
        self._client = client
        self.page: Page = LobbyPage(client)
        self.too_small = False

    @property
    def holds_a_seat(self) -> bool:
        return isinstance(self.page, GamePage) and self.page.is_playing

    @property
    def window_title(self) -> str:
        beckons = isinstance(self.page, GamePage) and self.page.beckons
        return self._client.words.text("sound.your_turn") if beckons else ""

    def receive(self, message: p.ToClient) -> None:
        client = self._client
        client.receive(message)
        follow_game(client, message)
        if isinstance(message, p.GameView):
            self.page = _GAME_PAGES[message.game](client, message)
        elif isinstance(message, p.ReplayFile) and not self.holds_a_seat:
            self.page = watch(client, message, self.page)
        self._follow_client()
        self.page.receive(message)

    def press(self, key: str) -> None:
        self.act(key if self.page.typing else self._client.prefs.keymap.meaning(key))

    def act(self, action: Action) -> None:
        if self._client.starting:
            return
        if isinstance(action, str):
            self.page.press(action)
        else:
            self._client.show_toast(None)
            action()
        self._follow_client()

    def paste(self, text: str) -> None:
        self.page.paste(text)

    def next_change(self) -> float | None:
        return self.page.next_change()

    def paint(self, canvas: Canvas) -> None:
        area = canvas.area
        self.too_small = area.width < MIN_COLUMNS or area.height < MIN_ROWS
        if self.too_small:
            notice = self._client.words.line("ui.too_small", size=f"{area.width}x{area.height}")
            for row, line in enumerate(wrap(notice, area.width)):
                canvas.write(area.row(row), line, "warn")
        elif not self._client.starting:
            self.page.paint(canvas)

    def _follow_client(self) -> None:
        if isinstance(self.page, ReplayPage):
            if not self.page.closed:
                return
            self.page = self.page.under
        if self._client.room and isinstance(self.page, GamePage) and not self.page.dismissed:
            return
        if self._client.errands and not (self._client.room or self._client.challenge):
            self.page = self._client.errands[-1]
            return
        wanted = (
            DoorPage if self._client.challenge else RoomPage if self._client.room else LobbyPage
        )
        if not isinstance(self.page, wanted):
            self.page = wanted(self._client)
