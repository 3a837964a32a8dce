"""The standard weapons, armour and horses, and which equipment a bot wears."""

from shaguan.core.hero_kill.kit import (
    A_RED_CARD,
    ABOUT_TO_DEAL_DAMAGE,
    ARMOUR,
    CARD_NEEDED,
    CARDS_LOST,
    CHEAP,
    DODGE,
    HORSES,
    PREPARE,
    SLASH,
    SLASH_DODGED,
    TARGET_FIXED,
    UNLIMITED,
    WEAPON,
    YES,
    Aim,
    Aiming,
    Card,
    CardAdvice,
    CardRule,
    Conversion,
    Damage,
    Face,
    Mind,
    Modifier,
    Need,
    Order,
    Plan,
    Purpose,
    Seat,
    Use,
    announce,
    answers,
    ask_for_slash,
    discard,
    equip,
    except_for,
    hand_cards,
    judge,
    may,
    offer,
    on_table,
    own_cards,
    phrase,
    pick_from,
    pick_one,
    strip,
    use_card,
    virtual,
    when,
)


class Equipment(CardRule):
    aiming = Aiming.SELF

    def announce(self, use: Use) -> None:
        """The table is told once it is in its slot."""

    async def effect(self, aim: Aim) -> None:
        if on_table(aim.face, aim.user.table):
            await equip(aim.target, aim.face)


def _slash_hits_its_target(hit: Damage) -> bool:
    return hit.aim is not None and hit.is_from(SLASH)


def _weapon(me: Seat) -> tuple[Card, ...]:
    return me.gear[WEAPON].cards if WEAPON in me.gear else ()


def _horses(seat: Seat) -> list[Card]:
    return [seat.equipment[slot].cards[0] for slot in HORSES if slot in seat.equipment]


tiger_tally = Modifier(slash_limit=UNLIMITED)
reed_spear = Conversion(SLASH, hand_cards(2))
defence_horse = Modifier(distance_from_others=1)
attack_horse = Modifier(distance_to_others=-1)


def _two_more_for_a_last_slash(me: Seat, face: Face) -> int:
    whole_hand = me.hand and len(face.cards) == len(me.hand) and set(face.cards) == set(me.hand)
    return 2 if face.family == SLASH and whole_hand else 0


wolf_tooth_mace = Modifier(extra_targets=_two_more_for_a_last_slash)


@may(
    ABOUT_TO_DEAL_DAMAGE,
    only=lambda me, hit: _slash_hits_its_target(hit) and hit.target.cards,
    purpose=Purpose.HARM,
)
async def dragon_scale_sabre(me: Seat, hit: Damage) -> None:
    hit.prevent()
    for _ in range(2):
        await strip(me, hit.target, await pick_from(me, hit.target, phrase("ask.strip")))


@when(TARGET_FIXED, only=lambda me, aim: aim.face.family == SLASH)
async def fish_gut_sword(me: Seat, aim: Aim) -> None:
    aim.pierced = aim.target
    if ARMOUR in aim.target.gear:
        announce(me)


@when(SLASH_DODGED, only=lambda me, aim: not aim.forced)
async def coiled_dragon_staff(me: Seat, aim: Aim) -> None:
    prompt = phrase("ask.follow_up", skill="coiled_dragon_staff")
    if slash := await ask_for_slash(me, aim.target, prompt, ranged=False, keeping=_weapon(me)):
        announce(me)
        await use_card(slash)


@when(SLASH_DODGED, only=lambda me, aim: aim.target.alive and not aim.forced)
async def bolang_hammer(me: Seat, aim: Aim) -> None:
    if paid := await offer(me, aim, own_cards(2, except_for(_weapon(me))), purpose=Purpose.HARM):
        await discard(me, paid.cards)
        aim.forced = True


@may(
    ABOUT_TO_DEAL_DAMAGE,
    only=lambda me, hit: _slash_hits_its_target(hit) and _horses(hit.target),
    purpose=Purpose.HARM,
)
async def overlord_bow(me: Seat, hit: Damage) -> None:
    prompt = phrase("ask.strip", target=hit.target.number)
    await strip(me, hit.target, await pick_one(me, prompt, _horses(hit.target), Purpose.HARM))


@may(CARD_NEEDED, only=lambda me, need: need.family == DODGE, order=Order.FIRST)
async def jade_ruyi(me: Seat, need: Need) -> None:
    if await judge(me, A_RED_CARD) and me.alive:
        need.meet(virtual(me, DODGE))


@answers("dragon_scale_sabre")
def disarm_instead_of_hurting(mind: Mind) -> Plan | None:
    target = mind.player("target")
    if mind.is_friend(target):
        return YES if target.hp <= mind.facts["amount"] else None
    well_off = target.hp > 2 and len(target.worn) >= 2 and mind.facts["amount"] == 1
    return YES if well_off else None


@answers("coiled_dragon_staff")
def press_on_against_a_foe(mind: Mind) -> Plan | None:
    return YES if mind.may_hurt(mind.player("target")) else None


@answers("bolang_hammer")
def pay_for_a_hit_that_matters(mind: Mind) -> Plan | None:
    target = mind.player("target")
    cards = mind.payable(99 if target.hp == 1 else CHEAP)[:2]
    return Plan(cards) if len(cards) == 2 and mind.may_hurt(target) else None


@answers("jade_ruyi")
def try_unless_it_shields_a_foe(mind: Mind) -> Plan | None:
    for_another = "targets" in mind.facts
    return None if for_another and not mind.is_friend(mind.player("source")) else YES


def _merit(mind: Mind, weapon: Face) -> float:
    """Slashes that it lets loose now count for most, then having a foe in reach, then range."""
    me, reach = mind.me, weapon.kind.range
    for near in mind.foes():
        if me.distance_to(near) <= reach:
            break
    else:
        return reach
    slashes = mind.count(SLASH)
    blow = 10 + 3 * mind.harm(near) if slashes else 0
    if weapon.id == "tiger_tally":
        return 8.5 + blow * slashes
    return 6 + reach + (0 if mind.view.slashes_used else blow)


def _is_better_armour(mind: Mind, old: Face) -> bool:
    """Some armour is worth taking off for what it gives as it goes."""
    heals = old.id in ("golden_scale_armour", "silver_lion") and mind.me.wounded
    advice = mind.view.library.card_advice
    return heals or old.id == "cosmos_pouch" or advice[mind.face.id].worth > advice[old.id].worth


def _wear_if_better(mind: Mind) -> Plan | None:
    slot = mind.face.kind.type
    old = mind.me.wearing(slot)
    if old and old.cards[0] in mind.spending:
        return None
    if mind.me.reacts_to(CARDS_LOST):
        return YES
    if slot == ARMOUR and old:
        return YES if _is_better_armour(mind, old) else None
    if slot != WEAPON:
        return None if old else YES
    others = [one.face for one in mind.hand if one.kind.type == slot and one not in mind.spending]
    if not (old or others):
        return YES
    merit = _merit(mind, mind.face)
    if old and merit <= _merit(mind, old):
        return None
    return YES if all(merit >= _merit(mind, other) for other in others) else None


def _worn_for(card: str, worth: float) -> CardAdvice:
    return CardAdvice(card, worth, PREPARE, _wear_if_better)


wear_tally = _worn_for("tiger_tally", 4.5)
wear_sabre = _worn_for("dragon_scale_sabre", 3.2)
wear_sword = _worn_for("fish_gut_sword", 3.4)
wear_staff = _worn_for("coiled_dragon_staff", 3.6)
wear_spear = _worn_for("reed_spear", 3.6)
wear_hammer = _worn_for("bolang_hammer", 3.8)
wear_mace = _worn_for("wolf_tooth_mace", 3.6)
wear_bow = _worn_for("overlord_bow", 3.8)
wear_blood_sword = _worn_for("blood_sword", 4)
wear_plume = _worn_for("peacock_plume", 3.6)
wear_halberd = _worn_for("sky_halberd", 4)
wear_twin_swords = _worn_for("twin_swords", 3.4)
wear_fan = _worn_for("vermilion_fan", 3.4)
wear_blade = _worn_for("ancient_blade", 3.4)
wear_scales = _worn_for("golden_scale_armour", 4.6)
wear_mirror = _worn_for("heart_mirror", 5)
wear_pouch = _worn_for("cosmos_pouch", 4.2)
wear_shield = _worn_for("renwang_shield", 5.6)
wear_lion = _worn_for("silver_lion", 4.4)
wear_rattan = _worn_for("rattan_armour", 5.7)
wear_ruyi = _worn_for("jade_ruyi", 5.5)
ride_defence_horse = _worn_for("defence_horse", 4.8)
ride_attack_horse = _worn_for("attack_horse", 3)
