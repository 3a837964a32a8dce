"""Reading a step as the answer to a request.

A scene should not depend on how many requests a decision is cut into. So a step that names too
little borrows from the `pick` that follows it, and one that names too much leaves the rest over
for the seat's next pick.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import DECLINE, ONE, Answer, Option
from shaguan.core.engine.stage import Reading
from shaguan.core.hero_kill.card import Card, Facedown
from shaguan.core.hero_kill.questions import Question
from shaguan.core.hero_kill.rules.card_options import CARD, CardOption, ConversionOption
from shaguan.core.hero_kill.rules.play_phase import PlayQuestion
from shaguan.core.hero_kill.rules.responses import CardQuestion
from shaguan.core.hero_kill.scenes.names import CardName
from shaguan.core.hero_kill.scenes.steps import Move
from shaguan.core.hero_kill.table import Table
from shaguan.core.hero_kill.terms import PICK, Terms

_NOT_NOW = phrase("why.not_now")
_MOST_TRIES = 200
_YES = Answer(PICK)


class Reader:
    def __init__(self, table: Table, question: Question) -> None:
        self.table = table
        self.question = question

    def read(self, step: Move, following: Move | None) -> Reading | Phrase:
        question = self.question
        if step.do in ("end", "pass"):
            if isinstance(question, PlayQuestion) != (step.do == "end"):
                return _NOT_NOW
            last = Answer(question.options[-1].id) if len(question.options) > 1 else DECLINE
            if not question.optional and not question.refusal(last):
                # "Pay, or else": to decline is to take the last way.
                return Reading(last)
            return question.refusal(DECLINE) or Reading(DECLINE)
        if following and (following.seat != step.seat or following.refused or step.refused):
            following = None
        if step.card:
            return self._card(step, step.card)
        if step.picks:
            return self._pick(step, following)
        lenders = self.table.seat(step.seat).lenders
        lent = (one for one in question.options if lenders.get(one.id) == step.skill)
        if option := question.option(step.skill) or next(lent, None):
            return self._fill(option, step, following)
        if question.facts.get("skill") == step.skill:
            return self._part_of_skill(step, following)
        return phrase("why.no_such_skill", skill=step.skill)

    def _card(self, step: Move, card: CardName) -> Reading | Phrase:
        option = self.question.option(CARD)
        if option is None:
            return _NOT_NOW
        reading = self._fill(option, replace(step, cards=(card,)), None)
        # A card may be another of itself, or by a skill that its owner does not invoke.
        skills = self.table.library.skills
        for way in self.question.options:
            is_locked = way.id in skills and skills[way.id].kind == "locked"
            is_gear = step.into and way.id in self.table.library.kinds
            if isinstance(reading, Phrase) and (way.id == card.id or is_locked or is_gear):
                other = self._fill(way, replace(step, cards=(card,)), None)
                reading = other if isinstance(other, Reading) or not is_locked else reading
        if isinstance(reading, Reading) and step.cards:
            return reading._replace(left_over=_left_over(step, cards=step.cards))
        return reading

    def _pick(self, step: Move, following: Move | None) -> Reading | Phrase:
        question, library = self.question, self.table.library
        options = question.options
        if any(
            one.id == CARD or one.id in library.skills or one.id in library.kinds for one in options
        ):
            return _NOT_NOW
        if question.form == "hero":
            chosen = Answer(options[0].id, (step.choice,))
            return question.refusal(chosen) or Reading(chosen)
        if question.form == "arrange":
            return self._arrange(step)
        if (step.top or step.bottom) and not step.choice:
            step = replace(step, choice="top" if step.top else "bottom", top=None, bottom=None)
        if self._is_yes_or_no and not (step.left_over or step.targets):
            return Reading(_YES if step.choice in ("", "1") else DECLINE)
        if len(options) == 1 or not step.choice:
            return self._fill(options[0], step, None)
        places = [str(place) for place in range(1, len(options) + 1)]
        for place, option in zip(places, options, strict=True):
            if step.choice in (place, option.id):
                return self._fill(option, replace(step, choice=""), following, complete=True)
        return phrase("why.not_offered")

    def _part_of_skill(self, step: Move, following: Move | None) -> Reading | Phrase:
        """The request is one that the skill makes, and the step names the skill again."""
        if not isinstance(self.question, CardQuestion):
            named = step.cards or step.targets or step.choice or step.top or step.bottom
            return self._pick(step, None) if named or self._is_yes_or_no else _NOT_NOW
        if not step.cards:
            reading = self.read(following, None) if following and not following.do else _NOT_NOW
            return reading._replace(steps=2) if isinstance(reading, Reading) else reading
        readings = [self._fill(option, step, None) for option in self.question.options]
        return next((one for one in readings if isinstance(one, Reading)), readings[0])

    def _arrange(self, step: Move) -> Reading | Phrase:
        if step.top is None and step.bottom is None:
            return _NOT_NOW
        top, bottom = step.top or (), step.bottom or ()
        for named in self._find((*top, *bottom)):
            rest = tuple(item for item in self.question.items if item not in named)
            on_top = len(top) + (len(rest) if step.top is None else 0)
            order = rest + named if step.top is None else named + rest
            if rest and step.top is not None and step.bottom is not None:
                order = named
            answer = Answer(self.question.options[0].id, order, str(on_top))
            return self.question.refusal(answer) or Reading(answer)
        return _missing((*top, *bottom))

    def _fill(
        self, option: Option, step: Move, following: Move | None, *, complete: bool = False
    ) -> Reading | Phrase:
        if why := option.bar():
            return why
        most = option.item_count()[1]
        if step.picks and step.cards and not most and option.seat_count((), "") == ONE:
            # First whose card, and then which.
            holders = (one for one in self.table.order if _has(one.cards, step.cards[0]))
            answer = Answer(
                option.id, seats=step.targets or tuple(one.number for one in holders)[:1]
            )
            rest = _left_over(step, step.cards)
            return self.question.refusal(answer) or Reading(answer, left_over=rest)
        reading = self._try(option, step)
        if isinstance(reading, Phrase) and isinstance(option, ConversionOption) and most:
            # The rule may name its price before the cards that it converts.
            turned = self._try(option, replace(step, cards=step.cards[-most:] + step.cards[:-most]))
            reading = turned if isinstance(turned, Reading) else reading
        shares = option.id == PICK and most > 1 and len(step.cards) == len(step.targets) > 1
        if isinstance(reading, Phrase) and shares and not step.refused:
            # Cards are shared out one receiver at a time.
            first = self._try(option, replace(step, cards=step.cards[:1], targets=step.targets[:1]))
            if isinstance(first, Reading):
                return first._replace(left_over=_left_over(step, step.cards[1:], step.targets[1:]))
        if isinstance(reading, Phrase) and following and following.picks:
            joined = replace(
                step,
                cards=step.cards + following.cards,
                targets=step.targets + following.targets,
                choice=step.choice or following.choice,
            )
            if isinstance(both := self._try(option, joined), Reading):
                return both._replace(steps=2)
        names_nothing = not (step.cards or step.choice)
        if isinstance(reading, Phrase) and (complete or self._is_blind) and names_nothing:
            whole = self.question.complete(option, Answer(option.id))
            if whole and not set(step.targets) - self._fixed_targets():
                return Reading(whole)
        return reading

    def _try(self, option: Option, step: Move) -> Reading | Phrase:
        most = option.item_count()[1]
        # A skill may ask for the rest of what the step names once it is under way.
        may_spare = bool(step.skill or step.left_over or self._is_blind) and not step.refused
        names = step.cards[:most] if may_spare or not most else step.cards
        why: Phrase | None = None
        for items in islice(self._find(names), _MOST_TRIES):
            reading = self._with_items(option, step, items)
            if isinstance(reading, Reading):
                return reading
            why = why or reading
        return why or _missing(step.cards)

    def _with_items(self, option: Option, step: Move, items: tuple[Any, ...]) -> Reading | Phrase:
        question = self.question
        if why := question.items_refusal(option, items):
            return why
        choices = option.choices(items)
        choice = (step.into or step.choice) if choices else ""
        choice = next((one for one in choices if one.lower() == choice.lower()), choice)
        if choices and choice not in choices and choice.isdecimal() and int(choice):
            listed = option.listed if isinstance(option, Terms) else choices
            choice = "".join(listed[int(choice) - 1 : int(choice)])
        if choices and choice not in choices:
            return phrase("why.not_offered")
        if (
            step.into
            and isinstance(option, CardOption)
            and option.face(items, choice).id != step.into
        ):
            return phrase("why.cannot_become", card=step.into)
        takes_seats = option.seat_count(items, choice)[1] > 0
        spare_cards = step.cards[len(items) :]
        spare_seats = not takes_seats and set(step.targets) - self._fixed_targets()
        spare_choice = "" if choices or isinstance(option, CardOption) else step.choice
        rest = None
        if spare_cards or spare_seats or (spare_choice and not step.refused):
            # Only a skill or a choice can be followed by a pick that the rest is meant for.
            pays = isinstance(option, ConversionOption) and option.conversion.commit
            goes_on = step.skill or choice or step.left_over or self._is_blind
            goes_on = goes_on or (bool(takes_seats or items) and step.picks and not spare_cards)
            # An offer with this fact says that no further pick follows it.
            goes_on = goes_on and not question.facts.get("whole")
            if step.refused or (isinstance(option, CardOption) and not pays) or not goes_on:
                return phrase("why.no_cards_here" if spare_cards else "why.no_targets_here")
            rest = _left_over(step, spare_cards, () if takes_seats else step.targets)
            rest = replace(rest, choice=spare_choice)
        elif step.top is not None or step.bottom is not None:
            rest = replace(_left_over(step), top=step.top, bottom=step.bottom)
        seats = (step.targets or self._holder_of(spare_cards)) if takes_seats else ()
        answer = Answer(option.id, items, choice, seats)
        return question.refusal(answer) or Reading(answer, left_over=rest)

    @property
    def _is_blind(self) -> bool:
        return any(isinstance(item, Facedown) for item in self.question.items)

    @property
    def _is_yes_or_no(self) -> bool:
        question = self.question
        return (
            question.optional
            and len(question.options) == 1
            and not question.refusal(_YES)
            and not question.items
        )

    def _holder_of(self, names: Sequence[CardName]) -> tuple[int, ...]:
        """A step names a card on the table, and not the seat that has it."""
        others = self.table.seat(self.question.seat).others if names else []
        holders = [one for one in others if _has((*one.worn, *one.delayed_cards), names[0])]
        holders += [one for one in others if _has(one.hand, names[0])]
        return tuple(one.number for one in holders[:1])

    def _fixed_targets(self) -> set[int]:
        """Seats that the rule itself fixes, which a step need not name but may."""
        facts = self.question.facts
        return {facts.get("target", self.question.seat), facts.get("source", 0)}

    def _find(self, names: Sequence[CardName]) -> Iterator[tuple[Any, ...]]:
        """Every way to give each name a different item, most exact names first."""
        by_name = {name: self._items_called(name) for name in set(names)}
        order = sorted(range(len(names)), key=lambda place: not names[place].corner)
        stack: list[dict[int, Any]] = [{}]
        for _ in range(_MOST_TRIES * (len(names) + 1)):
            if not stack:
                return
            found = stack.pop()
            if len(found) == len(names):
                yield tuple(found[place] for place in range(len(names)))
                continue
            place, taken = order[len(found)], set(found.values())
            free = [item for item in by_name[names[place]] if item not in taken]
            stack += [{**found, place: item} for item in free[:8][::-1]]

    def _items_called(self, name: CardName) -> list[Any]:
        found = []
        for item in self.question.items:
            card = self.table.backs.get(item, item)
            if isinstance(card, Card):
                counts_as = self.question.describe(item).get("as", card.id)
                shown = f"{counts_as} {card.label.partition(' ')[2]}"
                if name.fits(card.label) or name.fits(shown):
                    found.append(item)
        return found


def _has(cards: Sequence[Card], name: CardName) -> bool:
    return any(name.fits(card.label) for card in cards)


def _left_over(step: Move, cards: tuple[CardName, ...] = (), targets: tuple[int, ...] = ()) -> Move:
    return Move(step.number, step.seat, False, True, do="pick", cards=cards, targets=targets)


def _missing(names: Sequence[CardName]) -> Phrase:
    return phrase("why.no_such_card", value=", ".join(map(str, names[:8])))
