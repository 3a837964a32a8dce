"""Why the coach suggests a move: one sentence, each part of which the seat can see to be so."""

from shaguan.core.engine.phrase import Phrase, phrase
from shaguan.core.engine.requests import Answer, Purpose, Request
from shaguan.core.hero_kill.bots.mind import KNOWN_FOE, Mind
from shaguan.core.hero_kill.card import SLASH, Card, Face
from shaguan.core.hero_kill.player import Player
from shaguan.core.hero_kill.rules.card_options import CardOption, SupplyOption


def face_of(request: Request, answer: Answer) -> Face | None:
    """The card that an answer puts forward, if it puts one forward."""
    option = request.option(answer.option)
    return option.face(answer.items, answer.choice) if isinstance(option, CardOption) else None


def is_named(mind: Mind, name: str) -> bool:
    """Whether it is a skill or a card, and so has a name and a brief."""
    return name in mind.view.library.skills or name in mind.view.library.kinds


class Grounds:
    def __init__(self, mind: Mind, answer: Answer) -> None:
        self._mind, self._me = mind, mind.me
        self._request, self._facts = mind.request, mind.facts
        self._answer, self._accepts = answer, bool(answer.option)
        self._option = mind.request.option(answer.option) or mind.request.options[0]
        self._targets = [mind.view.players[seat - 1] for seat in answer.seats]

    def why(self) -> Phrase:
        request = self._request
        if request.form == "play":
            return self._in_play()
        if not self._accepts and request.only_declines():
            return phrase("coach.why.no_means")
        if isinstance(self._option, SupplyOption) and self._accepts:
            return phrase("coach.why.call")
        return self._in_particular() or self._in_general()

    def _in_particular(self) -> Phrase | None:
        match self._request.prompt.key:
            case "ask.dodge" | "ask.duel" | "ask.barrage":
                return self._defence()
            case "ask.nullify" | "ask.counter":
                return self._nullify()
            case "ask.rescue":
                return self._rescue()
            case "ask.supply":
                return self._supply()
            case "ask.blade":
                return self._blade()
            case "ask.strip" | "ask.take" | "ask.blind":
                return self._robbery()
            case "ask.contest":
                return self._contest()
            case "ask.discard":
                return phrase("coach.why.discard")
        return phrase("coach.why.arrange") if self._request.form == "arrange" else self._hero()

    def _about(self, key: str, player: Player, **more: object) -> Phrase:
        """A sentence that starts with what this seat thinks of that one."""
        mind = self._mind
        if mind.is_friend(player):
            stance = "ally" if player.role else "friend"
        elif mind.attitude(player) < KNOWN_FOE:
            stance = "enemy" if player.role else "foe"
        else:
            stance = "suspect" if mind.is_foe(player) else "neutral"
        return phrase(key, who=phrase(f"coach.who.{stance}", seat=player.number), **more)

    def _named(self, fact: str) -> Player | None:
        seat = self._facts.get(fact)
        return self._mind.player(fact) if seat and isinstance(seat, int) else None

    def _brief(self, name: str) -> Phrase:
        kind = "card" if name in self._mind.view.library.kinds else "skill"
        return phrase(f"{kind}.{name}.brief")

    def _in_play(self) -> Phrase:
        if not self._accepts:
            if self._request.only_declines():
                return phrase("coach.why.all_done")
            return phrase("coach.why.surplus" if self._mind.excess > 0 else "coach.why.keep")
        face = face_of(self._request, self._answer)
        return self._card(face) if face else self._in_general()

    def _card(self, face: Face) -> Phrase:
        """A card's own wording is filed as a skill's is, and its brief stands in for any other."""
        mind, brief = self._mind, self._brief(face.id)
        if face.kind.is_equipment:
            worn = self._me.wearing(face.kind.type)
            return phrase("coach.why.replace" if worn else "coach.why.equip", brief=brief)
        if not self._targets:
            if face.kind.rule.recasts:
                return phrase("coach.why.recast")
            return phrase("coach.card", skill=face.id, brief=brief, hp=self._me.hp)
        target = next((one for one in self._targets if one is not self._me), None)
        if target is None:
            return phrase("coach.why.useful", brief=brief)
        advice = mind.view.library.card_advice.get(face.id)
        if not mind.is_foe(target):
            frees = advice and advice.lifts_delayed and target.delayed
            return self._about(
                "coach.why.free" if frees else "coach.why.aimed", target, brief=brief
            )
        if face.family == SLASH:
            weakness = "finish" if target.hp == 1 else "slash" if target.hand_size else "open"
            return self._about(f"coach.why.{weakness}", target, hp=target.hp)
        return self._about("coach.attack", target, skill=face.id, brief=brief, n=target.hand_size)

    def _in_general(self) -> Phrase:
        """For any request at all: from the skill behind it, or else from its purpose."""
        purpose = self._option.purpose or self._request.purpose
        others: list[Player | None] = [*self._targets] or [
            self._named("target"),
            self._named("source"),
        ]
        other = next((one for one in others if one and one is not self._me), None)
        if not self._accepts:
            return self._refusal(purpose, other)
        is_pointed = bool(self._targets) or purpose in (Purpose.HARM, Purpose.HELP)
        if is_named(self._mind, self._option.id):
            brief = self._brief(self._option.id)
            if other and is_pointed:
                return self._about("coach.why.aimed", other, brief=brief)
            return phrase("coach.why.useful", brief=brief)
        face = face_of(self._request, self._answer)
        strikes = face and face.family == SLASH and other in (*self._targets, self._named("target"))
        if other and (purpose is Purpose.HARM or strikes) and self._mind.is_foe(other):
            return self._about("coach.why.harm", other)
        if other and purpose is not Purpose.HARM and is_pointed and self._mind.is_friend(other):
            return self._about("coach.why.help", other)
        return self._by_price(purpose)

    def _by_price(self, purpose: Purpose) -> Phrase:
        items, mind = self._answer.items, self._mind
        if items and all(item in mind.hand or item in self._me.worn for item in items):
            return phrase("coach.why.spare", number=len(items))
        if items and purpose is Purpose.GAIN:
            return phrase("coach.why.best")
        if self._answer.choice and not self._targets:
            return phrase("coach.why.guess")
        if purpose is Purpose.GAIN:
            return phrase("coach.why.gain")
        return phrase("coach.why.fair" if self._request.optional else "coach.why.least_bad")

    def _refusal(self, purpose: Purpose, other: Player | None) -> Phrase:
        mind = self._mind
        if other and purpose is Purpose.HARM and not mind.is_foe(other):
            return self._about("coach.why.no_harm", other)
        if other and purpose is Purpose.HELP and not mind.is_friend(other):
            return self._about("coach.why.no_help", other)
        return phrase("coach.why.dear" if self._option.item_count()[0] else "coach.why.no_gain")

    def _defence(self) -> Phrase:
        if self._accepts:
            return phrase("coach.why.last_hp" if self._me.hp == 1 else "coach.why.defend")
        rival = self._named("source")
        if self._request.prompt.key == "ask.duel" and rival and self._mind.is_friend(rival):
            return self._about("coach.why.yield", rival)
        if (needed := self._facts.get("left") or 1) > 1:
            return phrase("coach.why.too_few", number=needed)
        return phrase("coach.why.take_it")

    def _nullify(self) -> Phrase:
        mind, target, card = self._mind, self._named("target"), self._facts["card"]
        advice, cancelled = mind.view.library.card_advice.get(card), self._facts.get("cancelled")
        if not self._accepts:
            if self._named("source") is self._me and not cancelled:
                return phrase("coach.why.own_trick")
            if advice and advice.answer and target is self._me and mind.count(advice.answer):
                return phrase("coach.why.cheaper", card=advice.answer)
            return phrase("coach.why.save_nullify")
        if target and advice and not (advice.lifts_delayed and target.delayed):
            shields = (advice.stakes > 0) != bool(cancelled)
            if shields and target is self._me:
                return phrase("coach.why.shield_me", card=card)
            if shields and mind.is_friend(target):
                return self._about("coach.why.shield", target)
            if not shields and mind.is_foe(target):
                return self._about("coach.why.spoil", target)
        return phrase("coach.why.turn_trick", card=card)

    def _rescue(self) -> Phrase:
        mind, target = self._mind, self._mind.player("target")
        if not self._accepts:
            if target is self._me or mind.is_friend(target):
                needed = self._facts.get("needs", 1)
                key = "coach.why.too_few" if needed > 1 else "coach.why.save_medicine"
                return phrase(key, number=needed)
            return self._about("coach.why.no_help", target)
        if target is self._me:
            return phrase("coach.why.survive")
        if mind.beliefs.is_vital(target):
            return phrase("coach.why.vital", seat=target.number)
        return self._about("coach.why.rescue", target)

    def _supply(self) -> Phrase:
        caller = self._mind.player("source")
        if self._accepts:
            return self._about("coach.why.help", caller)
        return self._refusal(Purpose.HELP, caller)

    def _blade(self) -> Phrase:
        victim = self._mind.player("target")
        if self._accepts:
            return self._about("coach.why.keep_weapon", victim)
        return self._refusal(Purpose.HARM, victim)

    def _robbery(self) -> Phrase | None:
        owner = self._mind.player("target")
        if not self._accepts or owner is self._me:
            return None
        item = self._answer.items[0]
        if any(item in face.cards for face in owner.delayed):
            return self._about("coach.why.free", owner)
        if self._mind.is_friend(owner):
            return self._about("coach.why.gently", owner)
        return phrase("coach.why.disarm" if isinstance(item, Card) else "coach.why.blind")

    def _contest(self) -> Phrase:
        ranks = [card.rank for card in self._mind.hand]
        is_high = self._answer.items[0].rank * 2 >= min(ranks) + max(ranks)
        return phrase("coach.why.bid_high" if is_high else "coach.why.bid_low")

    def _hero(self) -> Phrase | None:
        items, purpose = self._answer.items, self._request.purpose
        hero = self._mind.view.library.heroes.get(items[0] if items else self._answer.choice)
        if hero is None or purpose not in (Purpose.GAIN, Purpose.HARM):
            return None
        key = "ban" if purpose is Purpose.HARM else "hero" if items else "bring"
        return phrase(f"coach.why.{key}", hp=hero.hp, skills=list(hero.skills))
