"""The ways to put a card forward: as itself, converted, or supplied by others."""

from collections.abc import Sequence
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import NONE, ONE, Answer, Option
from shaguan.core.hero_kill.card import Card, Face, Kind
from shaguan.core.hero_kill.card_rule import Aiming
from shaguan.core.hero_kill.effects import Active, Conversion, Supply
from shaguan.core.hero_kill.rules.caps import effects_spent
from shaguan.core.hero_kill.rules.reach import card_bar
from shaguan.core.hero_kill.seat import Seat
from shaguan.core.hero_kill.terms import HAND_ONLY

CARD = "card"
"""The id of the option that uses or plays a hand card as itself."""
_NOBODY = Aiming.NOBODY


class Want:
    """What a card is wanted for. This one is the play phase, where any usable card will do."""

    family = ""
    names_seats = True

    def bar(self, me: Seat, face: Face) -> Phrase | None:
        rule = face.kind.rule
        if (me.modifiers or me.table.bans) and not rule.recasts and (why := card_bar(me, face)):
            return why
        return rule.bar(me, face)

    def seat_count(self, me: Seat, face: Face) -> tuple[int, int]:
        return face.kind.rule.seat_count(me, face)

    def seat_bar(self, me: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        rule = face.kind.rule
        why = card_bar(me, face) if rule.recasts else None
        return why or rule.seat_bar(me, face, chosen, seat)

    def could_take(self, kind: Kind | None) -> bool:
        return kind is None or kind.rule.aiming is not _NOBODY


PLAY_PHASE = Want()


class CardOption(Option):
    """An option that ends in a card, and then any seats that it is wanted for."""

    __slots__ = ("_fit", "_fit_aims", "_me", "_want")

    def __init__(self, option_id: str, me: Seat, want: Want) -> None:
        self.id = option_id
        self._me = me
        self._want = want
        self._fit: Card | None = None
        """The card last found usable. The table stands still while its request is open."""
        self._fit_aims: tuple[tuple[Face, int], ...] = ()
        """The same, of first targets."""

    @property
    def kinds(self) -> list[Kind]:
        """What it can make, if it makes anything."""
        return []

    def face(self, items: tuple[Card, ...], choice: str) -> Face:
        return self._me.face_of(items[0]) if self._me.alters_cards else items[0].face

    def item_count(self) -> tuple[int, int]:
        return ONE

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        if item is self._fit and item is not None:
            return None
        me = self._me
        if item not in me.hand:
            return HAND_ONLY
        if why := self._want.bar(me, me.face_of(item) if me.alters_cards else item.face):
            return why
        self._fit = item
        return None

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        want = self._want
        return want.seat_count(self._me, self.face(items, choice)) if want.names_seats else NONE

    def seat_bar(self, draft: Answer, seat: int) -> Phrase | None:
        me, face = self._me, self.face(draft.items, draft.choice)
        chosen = list(map(me.table.seat, draft.seats)) if draft.seats else []
        return self._want.seat_bar(me, face, chosen, me.table.seats[seat - 1])

    def first_seat_bar(self, items: tuple[Any, ...], choice: str, seat: int) -> Phrase | None:
        me, face = self._me, self.face(items, choice)
        if (face, seat) in self._fit_aims:
            return None
        if why := self._want.seat_bar(me, face, [], me.table.seats[seat - 1]):
            return why
        self._fit_aims += ((face, seat),)
        return None

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        if picking != "seat":
            return None
        face = self.face(draft.items, draft.choice)
        return face.kind.rule.seat_prompt(face, [self._me.table.seat(one) for one in draft.seats])


class ConversionOption(CardOption):
    """All that one skill can turn cards into. Where that is several things, it asks which."""

    __slots__ = ("_last", "_ways")

    def __init__(self, me: Seat, want: Want, ways: list[tuple[Conversion, Kind | None]]) -> None:
        super().__init__(ways[0][0].id, me, want)
        self._ways = ways
        self._last: tuple[tuple[Card, ...] | None, list[Face]] = (None, [])

    @property
    def kinds(self) -> list[Kind]:
        return [kind for _, kind in self._ways if kind]

    @property
    def starts_from_item(self) -> bool:
        return self.item_count() == ONE

    def bar(self) -> Phrase | None:
        conversion, kind = self._ways[0]
        if why := skill_bar(self._me, conversion) or (None if kind else phrase("why.no_kind")):
            return why
        if kind and not conversion.cards.most and not self._faces(()):
            return self._want.bar(self._me, Face(kind))
        return None

    @property
    def conversion(self) -> Conversion:
        return self._ways[0][0]

    def item_count(self) -> tuple[int, int]:
        cards = self._ways[0][0].cards
        return cards.least, cards.most

    def item_bar(self, chosen: tuple[Any, ...], item: Any) -> Phrase | None:
        me, items = self._me, (*chosen, item)
        why = None
        for conversion, kind in self._ways:
            unfit = conversion.cards.bar(me, item, chosen)
            if not unfit and kind and len(items) >= conversion.cards.least:
                unfit = why = self._want.bar(me, me.convert(kind, items, self.id))
            if not unfit:
                return None
            why = why or unfit
        return why

    def choices(self, items: tuple[Any, ...]) -> Sequence[str]:
        faces = self._faces(items) if len(self._ways) > 1 else ()
        return [face.id for face in faces] if len(faces) > 1 else ()

    def seat_count(self, items: tuple[Any, ...], choice: str) -> tuple[int, int]:
        least, most = super().seat_count(items, choice)
        must_aim = (
            most and not self.conversion.recasts and self.face(items, choice).kind.rule.recasts
        )
        return max(least, 1) if must_aim else least, most

    def face(self, items: tuple[Card, ...], choice: str) -> Face:
        faces = self._faces(items)
        return next(face for face in faces if face.id == choice) if choice else faces[0]

    def prompt(self, draft: Answer, picking: str) -> Phrase | None:
        if picking == "item":
            into = self.kinds[0].id if len(self.kinds) == 1 else ""
            return phrase("ask.convert", skill=self.id, card=into, number=self.item_count()[0])
        if picking == "seat" and not (draft.seats or self.conversion.recasts):
            face = self.face(draft.items, draft.choice)
            if face.kind.rule.recasts:
                return phrase("ask.card_whom", card=face.id)
        return phrase("ask.as_what") if picking == "choice" else super().prompt(draft, picking)

    def _faces(self, items: tuple[Card, ...]) -> list[Face]:
        if items != self._last[0]:
            me = self._me
            made = [
                me.convert(kind, items, self.id)
                for conversion, kind in self._ways
                if kind and not any(conversion.cards.bar(me, item) for item in items)
            ]
            self._last = (items, [face for face in made if not self._want.bar(me, face)])
        return self._last[1]


class SupplyOption(CardOption):
    __slots__ = ("supply",)

    def __init__(self, me: Seat, want: Want, supply: Supply) -> None:
        super().__init__(supply.id, me, want)
        self.supply = supply

    @property
    def kinds(self) -> list[Kind]:
        return [self._me.table.library.kinds[self.supply.family]]

    @property
    def helpers(self) -> list[int]:
        """The seats that would be asked, which anyone can tell."""
        return [seat.number for seat in self.supply.helpers(self._me)]

    def bar(self) -> Phrase | None:
        me = self._me
        if not self.supply.helpers(me):
            return phrase("why.no_helpers")
        if self._want is PLAY_PHASE and self.id in me.table.turn.refused:
            return phrase("why.just_refused")
        return self._want.bar(me, self.face((), ""))

    def item_count(self) -> tuple[int, int]:
        return NONE

    def face(self, items: tuple[Card, ...], choice: str) -> Face:
        return Face(self.kinds[0], via=self.id)


def skill_bar(me: Seat, skill: Conversion | Active) -> Phrase | None:
    if skill.is_spent(me):
        return phrase("why.used_up" if skill.once is None else "why.spent")
    return skill.only(me) if skill.only else None


def supply_options(me: Seat, want: Want) -> list[Option]:
    kinds = me.table.library.kinds
    supplies = () if effects_spent(me.table) else me.supplies
    return [SupplyOption(me, want, one) for one in supplies if want.could_take(kinds[one.family])]


def conversions_of(me: Seat) -> list[Conversion]:
    """Those of the cards in its hand, which picking such a card then starts, and its own."""
    wild = me.table.wild_cards
    if not wild:
        return me.conversions
    return [wild[kind] for kind in wild if any(one.id == kind for one in me.hand)] + me.conversions


def can_serve_as(me: Seat, card: Card, family: str) -> bool:
    """As itself, or alone by a conversion that is open outside the play phase at no other price."""
    if card in me.hand and card.family == family:
        return True
    kinds = me.table.library.kinds
    return any(
        way.cards.least <= 1 <= way.cards.most
        and family in (kinds[one].family for one in way.kinds(me))
        for way in conversions_of(me)
        if not (way.play_phase_only or way.answering or way.commit)
        and not (skill_bar(me, way) or way.cards.bar(me, card))
    )


def card_options(me: Seat, want: Want, asked: str = "") -> list[Option]:
    """`asked` is the key of the prompt."""
    options: list[Option] = [CardOption(CARD, me, want)]
    conversions = conversions_of(me) if me.table.wild_cards else me.conversions
    if not conversions or effects_spent(me.table):
        return options
    kinds = me.table.library.kinds
    ways: dict[str, list[tuple[Conversion, Kind | None]]] = {}
    for conversion in conversions:
        if conversion.answering and asked not in conversion.answering:
            continue
        if conversion.play_phase_only and want is not PLAY_PHASE:
            continue
        into = conversion.kinds(me)
        for name in into:
            if want.could_take(kinds[name]):
                ways.setdefault(conversion.id, []).append((conversion, kinds[name]))
        if not into and want is PLAY_PHASE:
            # Listed even when it can make nothing now, so that the screen can say why.
            ways.setdefault(conversion.id, []).append((conversion, None))
    for found in ways.values():
        options.append(ConversionOption(me, want, found))
    return options
