"""One player's time on the floor. The free text is the room's; this is what the game hears."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, LAPSE, ONE, Answer
from shaguan.core.mafia import told
from shaguan.core.mafia.questions import Question, Way
from shaguan.core.mafia.reasons import Reason, reasons
from shaguan.core.mafia.shapes import (
    ACCUSATION,
    DEFENCE,
    EVIL,
    GOOD,
    I_AM,
    I_CHECKED,
    I_TRUST,
    LAST_WORDS,
    NAME,
    POLICE,
    REASON,
    RUNOFF,
    Claim,
    Naming,
)
from shaguan.core.mafia.table import Table

FAREWELL = "farewell"
"""The last words of someone who has been executed."""
SECONDS = {LAST_WORDS: 45.0, ACCUSATION: 45.0, DEFENCE: 30.0, RUNOFF: 30.0, FAREWELL: 45.0}
MOST_CLAIMS, MOST_REASONS = 10, 2


class _Reasoning(Way):
    def item_count(self) -> tuple[int, int]:
        return ONE

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        return None


class Speech(Question):
    """Naming, claiming and reasoning are asides. Declining ends the speech."""

    form = "speech"

    def __init__(self, table: Table, seat: int, kind: str) -> None:
        self.kind = kind
        self.seconds = SECONDS[kind]
        self.optional = kind not in (LAST_WORDS, ACCUSATION)
        self._said: list[Answer] = []
        self._reasons = reasons(table.record, seat)
        counts, claim_bar = table.record.counts, self._claim_bar
        ways = [
            Way(NAME, seat_bar=self._living_other_bar, bar=self._naming_bar),
            Way(I_AM, choices=tuple(counts), bar=claim_bar),
            Way(I_TRUST, seat_bar=self._living_other_bar, bar=claim_bar),
            _Reasoning(REASON, bar=self._reason_bar),
        ]
        if POLICE in counts:
            ways.append(
                Way(I_CHECKED, choices=(EVIL, GOOD), seat_bar=self._other_bar, bar=claim_bar)
            )
        super().__init__(table, seat, phrase(f"ask.{kind}"), *ways)

    @property
    def has_floor(self) -> bool:
        return True

    @property
    def items(self) -> Sequence[Reason]:
        return self._reasons

    def describe(self, item: Reason) -> dict[str, Any]:
        return item._asdict() | {"wording": self._wording()}

    def _wording(self) -> int:
        record = self._table.record
        return len(record.namings) + len(record.votes) + self.seat

    def _count(self, *options: str) -> int:
        return sum(answer.option in options for answer in self._said)

    def _naming_bar(self) -> Phrase | None:
        if self.kind in (RUNOFF, FAREWELL):
            return phrase("why.no_naming")
        return phrase("why.named_one") if self._count(NAME) else None

    def _claim_bar(self) -> Phrase | None:
        full = self._count(I_AM, I_CHECKED, I_TRUST) >= MOST_CLAIMS
        return phrase("why.claimed_enough", limit=MOST_CLAIMS) if full else None

    def _reason_bar(self) -> Phrase | None:
        if self._count(REASON) >= MOST_REASONS:
            return phrase("why.reasoned_enough", limit=MOST_REASONS)
        return None

    def refusal(self, answer: Answer) -> Phrase | None:
        if answer == DECLINE and not self.optional:
            return phrase("why.name_first")
        return super().refusal(answer)

    def is_aside(self, answer: Answer) -> bool:
        return answer not in (DECLINE, LAPSE)

    def take_aside(self, answer: Answer) -> None:
        table, (option, items, choice, seats) = self._table, answer
        target = seats[0] if seats else 0
        self._said.append(answer)
        if option == NAME:
            self._name(target, automatic=False)
        elif option == REASON:
            words = Phrase(f"mafia.reason.{items[0].kind}", self.describe(items[0]))
            table.record.reasons_given[table.record.day, items[0].kind, items[0].about] += 1
            table.tell(told.Said(self.seat, words))
        else:
            table.record.claims.append(Claim(table.record.day, self.seat, option, choice, target))
            key = f"mafia.claim.{option}" + f"_{choice}" * bool(choice)
            table.tell(told.Said(self.seat, phrase(key, target=target, wording=self._wording())))

    def _name(self, target: int, *, automatic: bool) -> None:
        table, self.optional, self.prompt = self._table, True, phrase("ask.go_on")
        table.record.namings.append(
            Naming(table.record.day, self.seat, target, self.kind, automatic)
        )
        table.tell(told.Named(self.seat, target, automatic))

    async def give(self) -> None:
        table = self._table
        table.floor = self.seat
        answer = await self.put()
        table.floor = 0
        if not self.optional:
            self._name(table.chance(self.kind, self.seat).choice(self.targets()), automatic=True)
        elif answer == LAPSE:
            table.tell(told.TimeUp(self.seat))
