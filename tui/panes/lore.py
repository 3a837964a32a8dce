"""What there is to read about a hero, a skill or a card."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from shaguan.core.likeness import Likeness
from shaguan.tui.cells import pad
from shaguan.tui.panes.browser import Leaf
from shaguan.tui.panes.plate import FOLD
from shaguan.tui.panes.portrait import likeness_of
from shaguan.tui.panes.ratings import hero_ratings
from shaguan.tui.words import Line, Span, Words, catalogue, follows_catalogue

BLANK: Line = []


class HeroFacts(NamedTuple):
    """From the catalogue or, for a hero that a player made, from its design or its seat."""

    id: str
    faction: str
    gender: str
    hp: int
    skills: tuple[str, ...]
    portrait: tuple[tuple[str, str], ...] = ()
    """The parts that a player chose, by slot."""


def portrait_of(hero: HeroFacts) -> Likeness:
    return likeness_of(hero.id, hero.gender, hero.faction, dict(hero.portrait))


def facts_of(words: Words, hero: str) -> HeroFacts:
    faction, gender = (words.fact(f"hero.{hero}.{fact}", "") for fact in ("faction", "gender"))
    hp, skills = words.fact(f"hero.{hero}.hp", 0), words.fact(f"hero.{hero}.skills", ())
    return HeroFacts(hero, faction, gender, hp, tuple(skills))


@follows_catalogue
def ids_of(kind: str) -> list[str]:
    parts = (key.split(".") for key in catalogue())
    return [part[1] for part in parts if len(part) == 3 and part[0] == kind and part[2] == "name"]


def hero_name(words: Words, hero: str) -> str:
    """Short enough for a seat."""
    short = f"hero.{hero}.short"
    return words.text(short) if words.has(short) else words.name("hero", hero)


def hero_brief(words: Words, hero: str) -> Line:
    """One line about a hero."""
    facts = facts_of(words, hero)
    line = [Span(words.name("hero", hero) + " ", "hero"), *pips(facts.hp, facts.hp)]
    return line + [Span("  " + words.name("skill", skill), "skill") for skill in facts.skills]


def pips(hp: int, max_hp: int, room: int = 6) -> Line:
    ink = "hp_low" if hp <= 1 else "hp_mid" if hp * 2 <= max_hp or hp == 2 else "hp_high"
    if max_hp > room or hp < 0:
        return [Span(f"●{hp}/{max_hp}", ink)]
    return [Span("●" * hp, ink), Span("○" * (max_hp - hp), "faint")]


def note_lines(words: Words, key: str) -> list[Line]:
    return [[Span("· ", "faint"), Span(note, "soft")] for note in words.notes(key)]


def card_type(words: Words, card: str) -> str:
    reach = words.fact(f"card.{card}.range")
    kind = words.name("card_type", words.fact(f"card.{card}.type"))
    return f"{kind} · {words.say('ui.range', number=reach)}" if reach else kind


def card_lines(words: Words, card: str, *, notes: bool = True) -> list[Line]:
    head = [Span(words.name("card", card), "title"), Span(f"  {card_type(words, card)}", "soft")]
    extra = note_lines(words, f"card.{card}.notes") if notes else []
    return [head, [Span(words.text(f"card.{card}.text"))], *extra]


def skill_lines(words: Words, skill: str, *, notes: bool = True) -> list[Line]:
    if words.has(f"card.{skill}.name"):
        return card_lines(words, skill, notes=notes)
    kind = words.name("skill_kind", words.fact(f"skill.{skill}.kind"))
    head = [Span(words.name("skill", skill), "skill"), Span(f"  {kind}", "faint")]
    extra = note_lines(words, f"skill.{skill}.notes") if notes else []
    return [head, [Span(words.text(f"skill.{skill}.text"))], *extra]


def brief(words: Words, kind: str, name: str) -> Line:
    """One line about a card or skill."""
    kind = "card" if words.has(f"card.{name}.name") else kind
    reach = words.fact(f"card.{name}.range")
    title = words.name(kind, name) + (f" {reach}" if reach else "")
    return [Span(title, kind), Span("  " + words.text(f"{kind}.{name}.brief"))]


def hero_head(words: Words, hero: HeroFacts) -> Line:
    title = f"hero.{hero.id}.title"
    return [
        Span(words.name("hero", hero.id), "title"),
        Span(f"  {words.text(title)}  " if words.has(title) else "  ", "gold"),
        Span(words.name("faction", hero.faction), hero.faction),
        Span(f" · {words.name('gender', hero.gender)} · ", "soft"),
        *pips(hero.hp, hero.hp),
    ]


@follows_catalogue
def lord_skill(faction: str) -> str:
    fact = catalogue().get
    return next((one for one in ids_of("skill") if fact(f"skill.{one}.faction") == faction), "")


def hero_lines(words: Words, hero: HeroFacts) -> list[Line]:
    """Rulings and ratings come last, so that the first page shows all that the hero does."""
    name, title, *facts = hero_head(words, hero)
    lines = [[name, title], [*facts, *_origin(words, hero.id)]]
    for skill in hero.skills:
        lines += [BLANK, *skill_lines(words, skill, notes=False)]
    if skill := lord_skill(hero.faction):
        as_lord = [Span(words.text("ui.as_lord") + " ", "gold"), *brief(words, "skill", skill)]
        lines += [BLANK, as_lord]
    return lines + folded(rulings(words, hero.skills) + hero_ratings(words, hero.id))


def rulings(words: Words, skills: Iterable[str]) -> list[Line]:
    lines: list[Line] = []
    for skill in skills:
        kind = "card" if words.has(f"card.{skill}.name") else "skill"
        if notes := note_lines(words, f"{kind}.{skill}.notes"):
            lines += [BLANK, [Span(words.say("gallery.rulings", name=skill), "skill_dim")], *notes]
    return lines


def folded(lines: list[Line]) -> list[Line]:
    """Lines that start with a blank one, marked as less urgent than a portrait."""
    return [FOLD, *lines[1:]] if lines else []


def _origin(words: Words, hero: str) -> Line:
    pack, face = words.fact(f"hero.{hero}.pack"), words.fact(f"hero.{hero}.other_face")
    offered = words.fact(f"hero.{hero}.offered", True) and words.fact(f"pack.{pack}.offered", True)
    line = words.line("gallery.origin", pack=pack, hidden=not offered, face=face)
    return [Span(text, ink or "soft") for text, ink in line]


def card_leaf(words: Words, card: str, label: Line | None = None) -> Leaf:
    return Leaf(label or [Span(words.name("card", card), "card")], lambda: card_lines(words, card))


def topic_lines(words: Words, topic: str) -> list[Line]:
    lines: list[Line] = []
    for text in words.text(f"{topic}.text").splitlines():
        term, tab, rest = text.partition("\t")
        lines.append([Span(pad(term, 13), "key"), Span(rest)] if tab else [Span(text)])
    return lines


def _topic_leaf(words: Words, topic: str) -> Leaf:
    label = [Span(words.text(f"{topic}.name"), "bright")]
    return Leaf(label, lambda: topic_lines(words, topic))


def topics(words: Words, book: str) -> list[Leaf]:
    return [_topic_leaf(words, f"{book}.{topic}") for topic in ids_of(book)]


def house_page() -> int:
    """Where the manual turns from the games to the house."""
    return len(ids_of("help")) + 1 + len(ids_of("mafia_help"))


def manual(words: Words, open_gallery: Callable[[], None]) -> list[Leaf]:
    """Each game's help topics, and the way to the gallery."""
    label, body = [Span(words.text("gallery.title"), "title")], [words.line("gallery.pointer")]
    gallery = Leaf(label, lambda: body, {"enter": ("open", open_gallery)})
    return [
        *topics(words, "help"),
        gallery,
        *topics(words, "mafia_help"),
        *topics(words, "house_help"),
    ]
