"""The ordinary tricks from outside the standard deck."""

from shaguan.core.hero_kill.kit import (
    ATTACK,
    CHEAP,
    DISARM,
    GATHER,
    SLASH,
    Aim,
    CardRule,
    Damage,
    Face,
    Mind,
    Phrase,
    Plan,
    Player,
    Seat,
    answers,
    deal,
    discard,
    exchange,
    hand_cards,
    hit_target,
    hold_contest,
    of_suit,
    phrase,
    pick,
    pick_in_secret,
    set_chained,
    show,
    uses,
)


def _hand_besides(seat: Seat, face: Face) -> int:
    return sum(card not in face.cards for card in seat.hand)


class Alliance(CardRule):
    recasts = True

    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return None

    def seat_count(self, user: Seat, face: Face) -> tuple[int, int]:
        return 0 if face.cards else 1, 2

    def seat_prompt(self, face: Face, chosen: list[Seat]) -> Phrase:
        return phrase("ask.alliance", so_far=len(chosen))

    async def effect(self, aim: Aim) -> None:
        set_chained(aim.target, not aim.target.chained)


class OnAHand(CardRule):
    """Its target needs a hand card, and may be its user."""

    def target_bar(self, user: Seat, face: Face, target: Seat) -> Phrase | None:
        return None if _hand_besides(target, face) else phrase("why.no_hand")


class FireAttack(OnAHand):
    burns = True

    async def effect(self, aim: Aim) -> None:
        user, target = aim.user, aim.target
        shown = await pick(target, Phrase("ask.fire_attack_show", aim.facts()), hand_cards())
        if shown is None:
            return
        show(target, shown.cards)
        suit = target.suit_of(shown.cards[0])
        prompt = Phrase("ask.fire_attack_burn", {**aim.facts(), "suit": suit})
        if paid := await pick(user, prompt, hand_cards(1, of_suit(suit)), optional=True):
            await discard(user, paid.cards)
            await hit_target(aim)


class OnTwoHands(OnAHand):
    joint = True

    def seat_count(self, user: Seat, face: Face) -> tuple[int, int]:
        return 2, 2

    def seat_prompt(self, face: Face, chosen: list[Seat]) -> Phrase:
        return phrase(f"ask.{face.id}_whom", so_far=len(chosen))

    def skips(self, aim: Aim) -> bool:
        aims = aim.use.aims
        return len(aims) != 2 or not all(one.target.hand for one in aims)


class WatchTheFire(OnTwoHands):
    async def effect(self, aim: Aim) -> None:
        first, second = aim.use.aims
        held = await hold_contest(first.target, second.target, keeping=True)
        if held and held.winner:
            loser = second if held.winner is first.target else first
            source = held.winner if aim.user.alive else None
            await deal(Damage(loser.target, 1, source, aim.face, loser))
        elif held:
            await deal(Damage(aim.user, 1, face=aim.face))


class SwapTheBeams(OnTwoHands):
    def seat_bar(self, user: Seat, face: Face, chosen: list[Seat], seat: Seat) -> Phrase | None:
        short = phrase("why.two_hand_cards") if chosen and _hand_besides(seat, face) < 2 else None
        return super().seat_bar(user, face, chosen, seat) or short

    async def effect(self, aim: Aim) -> None:
        if self.skips(aim):
            return  # A Nullify may have been someone's last card.
        first, second = (one.target for one in aim.use.aims)
        due = min(2, len(second.hand))
        prompts = {
            first: phrase("ask.swap_the_beams", target=second.number, number=1),
            second: phrase("ask.swap_the_beams", target=first.number, number=due),
        }
        given = await pick_in_secret(prompts, {first: hand_cards(), second: hand_cards(due)})
        await exchange(first, given[first].cards, second, given[second].cards)


alliance, fire_attack = Alliance(), FireAttack()
watch_the_fire, swap_the_beams = WatchTheFire(), SwapTheBeams()


def _first_pair(mind: Mind, firsts: list[Player], seconds: list[Player]) -> Plan | None:
    for first in firsts:
        if mind.can_name(first, mind.spending) and not mind.is_warned_off(first):
            for second in seconds:
                if mind.can_name(second, mind.spending, [first]) and not mind.is_warned_off(second):
                    return Plan(targets=[first, second])
    return None


@uses("alliance", worth=3.5, order=GATHER + 3)
def free_friends_and_link_foes_or_recast(mind: Mind) -> Plan | None:
    bound = [one for one in (mind.me, *mind.friends()) if one.chained]
    loose = [foe for foe in mind.victims() if not foe.chained]
    targets = [one for one in bound + loose if mind.can_name(one, mind.spending)][:2]
    is_worth_a_card = len(targets) == 2 and (bound or mind.count(SLASH))
    return Plan(targets=targets if is_worth_a_card else ())


@uses("watch_the_fire", worth=4.5, order=ATTACK + 1, stakes=0.4)
def pit_foe_against_foe_or_a_high_card(mind: Mind) -> Plan | None:
    """A tie hurts the user, so not at the last point of HP."""
    if mind.me.hp < 2:
        return None
    foes = mind.victims()
    is_strong = any(card.rank > 11 and card not in mind.spending for card in mind.hand)
    return _first_pair(mind, foes, foes) or _first_pair(mind, [mind.me] * is_strong, foes)


@uses("swap_the_beams", worth=5, order=DISARM + 3, stakes=-0.5)
def give_one_card_for_two_of_a_foe(mind: Mind) -> Plan | None:
    return _first_pair(mind, [mind.me, *mind.friends()], list(mind.foes()))


@uses("fire_attack", worth=3.5, order=ATTACK + 1, hostility=1, stakes=0.3)
def burn_a_foe_with_suits_to_spare(mind: Mind) -> Plan | None:
    suits = {mind.me.suit_of(card) for card in mind.hand if card not in mind.spending}
    return mind.aim_at(mind.victims()) if len(suits) > 1 or mind.excess > 0 else None


@answers("ask.fire_attack_burn")
def pay_unless_the_card_is_dear(mind: Mind) -> Plan | None:
    target = mind.player("target")
    cards = mind.payable(99 if target.hp == 1 else CHEAP + 2)[:1]
    return Plan(cards) if cards and mind.may_hurt(target) else None
