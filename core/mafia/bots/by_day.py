"""What a bot says, and how it votes."""

from collections import Counter
from collections.abc import Iterator, Sequence

from shaguan.core.engine.requests import Answer
from shaguan.core.mafia.bots.mind import Mind
from shaguan.core.mafia.bots.testimony import Story, is_possible, stories
from shaguan.core.mafia.reasons import KINDS, Reason
from shaguan.core.mafia.shapes import (
    ACCUSATION,
    CIVILIAN,
    DOCTOR,
    EVIL,
    GOOD,
    I_AM,
    I_CHECKED,
    I_TRUST,
    KILLER,
    KILLER_CAMP,
    LAST_WORDS,
    NAME,
    POLICE,
    REASON,
    RUNOFF,
)
from shaguan.core.mafia.speech import FAREWELL


def speech(mind: Mind, kind: str, reasons: Sequence[Reason]) -> Iterator[Answer]:
    """Its claims, then its reasons, then whom it names."""
    dying, told = kind in (LAST_WORDS, FAREWELL), mind.stories.get(mind.me)
    checks = _checks_to_tell(mind, kind, told)
    if checks is not None:
        if told is None and POLICE not in _roles_claimed(mind):
            yield Answer(I_AM, choice=POLICE)
        for seat, camp in checks.items():
            if told is None or seat not in told.killers | told.cleared:
                yield Answer(I_CHECKED, choice=camp, seats=(seat,))
    elif dying or (kind != ACCUSATION and mind.is_in_danger):
        role = DOCTOR if mind.view.role == DOCTOR else CIVILIAN
        was_a_decoy = mind.style.decoys and _roles_claimed(mind) == [POLICE]
        if was_a_decoy or not _roles_claimed(mind):
            yield Answer(I_AM, choice=role)
    elif kind == ACCUSATION and _plays_decoy(mind):
        yield Answer(I_AM, choice=POLICE)
    if not dying and kind != ACCUSATION:
        yield from _reason(mind, reasons, mind.me)
    exposed = [
        seat for seat, camp in (checks or {}).items() if camp == EVIL and seat in mind.others
    ]
    among = [seat for seat in mind.view.candidates if seat != mind.me] or mind.others
    target = exposed[0] if exposed else _most_suspect(mind, among)
    if kind in (LAST_WORDS, ACCUSATION) or (
        kind not in (RUNOFF, FAREWELL) and target != mind.record.last_named_by(mind.me)
    ):
        if not exposed:
            yield from _trust(mind, target)
            yield from _reason(mind, reasons, target)
        yield Answer(NAME, seats=(target,))
    elif kind in (RUNOFF, FAREWELL):
        yield from _reason(mind, reasons, target)


def vote(mind: Mind, targets: Sequence[int]) -> int:
    told = mind.stories.get(mind.me)
    if exposed := [seat for seat in targets if told and seat in told.killers]:
        return exposed[0]
    return _most_suspect(mind, targets, mind.record.tally(mind.view.ballot))


def _most_suspect(mind: Mind, among: Sequence[int], votes: Counter[int] | None = None) -> int:
    """Between near equals it goes with the table, or a day would end with nobody out."""
    record, named = mind.record, mind.record.last_named_by(mind.me)
    crowd = Counter(naming.target for naming in record.named_today()) + (votes or Counter())
    style = mind.style
    herding = style.killers_herding if mind.is_evil else style.herding
    pull = herding * (1 if votes is None else 2) / len(record.living)
    if style.loyal:
        among = [seat for seat in among if seat not in mind.friends] or among
    chances = mind.as_civilian if mind.is_evil else mind.suspects
    turns = mind.view.role == KILLER and mind.rng.random() < style.turns_on_a_fellow

    def worth(seat: int) -> float:
        plain = chances[seat] + pull * crowd[seat] + 0.05 * (seat == named)
        if not mind.is_evil:
            return plain - (seat in mind.view.team)
        spared = not (turns or seat == named) and mind.in_public[seat] < style.lost_cause
        return plain - spared * style.protects * mind.suspects[seat]

    return mind.best(among, worth, style.killers_whim if mind.is_evil else style.whim)


def _roles_claimed(mind: Mind) -> list[str]:
    return [one.value for one in mind.record.claims if (one.seat, one.kind) == (mind.me, I_AM)]


def _dares(mind: Mind, odds: float) -> bool:
    return odds >= 1 or (odds > 0 and mind.rng.random() < odds)


def _plays_decoy(mind: Mind) -> bool:
    """One at a time, and with no check, so that nobody is hanged on its word."""
    record = mind.record
    if mind.view.role != CIVILIAN or POLICE not in record.counts or _roles_claimed(mind):
        return False
    badges = [seat for seat, story in stories(record).items() if not story.withdrawn]
    is_taken = any(seat in record.living and seat not in mind.stories for seat in badges)
    return not is_taken and _dares(mind, mind.style.decoys)


def _checks_to_tell(mind: Mind, kind: str, told: Story | None) -> dict[int, str] | None:
    """None unless it speaks as police, truly or not."""
    if mind.view.role == POLICE and (told or _comes_out(mind, kind)):
        return {deed.target: deed.found for deed in mind.view.deeds}
    if mind.is_evil and POLICE in mind.record.counts and (told or _bluffs(mind, kind)):
        return _made_up_checks(mind, told or Story(mind.me))
    return None


def _comes_out(mind: Mind, kind: str) -> bool:
    """The killers win when the police are dead, so the last one speaks only to end it or live."""
    view, record, style = mind.view, mind.record, mind.style
    if kind in (LAST_WORDS, FAREWELL) or (kind != ACCUSATION and mind.is_in_danger):
        return True
    if _dares(mind, style.blurts):
        return True
    fellows = [seat for seat in view.team if seat != mind.me and seat in record.living]
    caught = [one.target for one in view.deeds if one.found == EVIL and one.target in record.living]
    is_news = any(mind.in_public[seat] < style.news for seat in caught)
    impostors = [seat for seat in mind.stories if seat not in view.team and seat in record.living]
    is_believed = any(mind.in_public[seat] < style.impostor for seat in impostors)
    if not fellows:
        dealt = sum(record.counts.get(role, 0) for role in KILLER_CAMP)
        at_large = dealt - list(record.camps.values()).count(EVIL)
        return is_news and (at_large == 1 or len(record.living) <= style.last_stand)
    return (is_news or is_believed) and not any(seat in mind.stories for seat in fellows)


def _bluffs(mind: Mind, kind: str) -> bool:
    style = mind.style
    is_taken = any(seat in mind.stories for seat in mind.view.team if seat in mind.record.living)
    if is_taken or _roles_claimed(mind):
        return False
    is_fingered = any(mind.me in story.killers for story in mind.stories.values())
    odds = style.bluffs if kind == ACCUSATION else style.bluffs_in_danger * mind.is_in_danger
    return mind.rng.random() < (style.counter_claims if is_fingered else odds)


def _made_up_checks(mind: Mind, told: Story) -> dict[int, str]:
    """One a night, in keeping with what it has said, unless the record has caught it out."""
    checks = dict.fromkeys(told.killers, EVIL) | dict.fromkeys(told.cleared, GOOD)
    style, nights = mind.style, mind.record.day if is_possible(mind.record, told) else 0
    while len(checks) < nights and (fresh := [seat for seat in mind.others if seat not in checks]):
        rivals = [seat for seat in fresh if mind.me in mind.stories.get(seat, told).killers]
        strangers = [seat for seat in rivals or fresh if seat not in mind.view.team]
        has_a_victim = any(checks.get(seat) == EVIL for seat in mind.others)
        if strangers and not has_a_victim and (rivals or _dares(mind, style.frames)):
            checks[mind.best(strangers, mind.as_civilian.__getitem__)] = EVIL
        else:
            checks[mind.rng.choice(fresh)] = GOOD
    return checks


def _trust(mind: Mind, accused: int) -> Iterator[Answer]:
    """Only on public grounds, or it would point out the police to the killers."""
    said = {one.target for one in mind.record.claims if (one.seat, one.kind) == (mind.me, I_TRUST)}
    own = mind.as_civilian if mind.is_evil else mind.suspects
    trusted = [
        seat
        for seat in mind.others
        if seat != accused and seat not in said and max(own[seat], mind.in_public[seat]) < 0.1
    ]
    if trusted and mind.rng.random() < 0.2:
        yield Answer(I_TRUST, seats=(mind.best(trusted, lambda seat: -own[seat]),))


def _reason(mind: Mind, reasons: Sequence[Reason], about: int) -> Iterator[Answer]:
    """A weighty one that the table is not tired of, and not on the word of a likely liar."""
    chances = mind.as_civilian if mind.is_evil else mind.suspects
    fitting = [
        reason
        for reason in reasons
        if reason.about == about
        and not (reason.kind in ("fingered", "cleared") and chances[reason.other] > 0.5)
    ]

    def weakness(reason: Reason) -> float:
        repeats = mind.record.reasons_given[mind.record.day, reason.kind, about]
        return KINDS.index(reason.kind) + 4 * repeats + 5 * mind.rng.random()

    yield Answer(REASON, (min(fitting, key=weakness),))
