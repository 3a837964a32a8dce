"""Reading packs, and refusing bad ones."""

import sys

import msgpack
import pytest

from shaguan.core.catalogue import catalogue, forget, learn, shipped_texts
from shaguan.core.engine.settings import read_values
from shaguan.core.hero_kill.loader import shipped_library
from shaguan.core.modes import all_modes
from shaguan.core.packs.folders import from_pip
from shaguan.core.packs.installed import install, installed
from shaguan.tui.panes.lore import facts_of, hero_lines, ids_of
from shaguan.tui.words import Words
from support.packs import HERO, SKILL, TWIN, load, no_packs_afterwards, said, write_pack

__all__ = ["no_packs_afterwards"]
GOOD = HERO + TWIN


def page_of(hero):
    return hero_lines(Words("en"), facts_of(Words("en"), hero))


def test_a_pack_with_no_code_adds_heroes_decks_and_texts(tmp_path):
    more = 'lines = ["Hm.", { zh = "嗯" }]\n[deck.few]\nname = "Few"\ncards = ["Slash s10"]\n'
    ids_of("hero")
    load(write_pack(tmp_path, GOOD + more))
    library, words = installed().library, Words("zh")
    assert [card.label for card in library.decks["few"]] == ["slash S10"]
    assert {effect.id for effect in library.skills["knack"].effects} == {"knack"}
    assert words.name("skill", "knack") == "Knack"
    assert words.text("skill.knack.text") == words.text("skill.wu_mu.text")
    assert Words("en").notes("skill.knack.lines") == ["Hm.", "嗯"]
    assert "tester" in ids_of("hero")
    assert "trial" in read_values(all_modes()["identity"].settings(), {})["packs"]
    assert "tester" not in shipped_library().heroes


def test_a_client_learns_all_that_the_host_has(tmp_path):
    load(write_pack(tmp_path, GOOD + '[card.nag]\nname = "Nag"\nsame_as = "attack_horse"'))
    texts, lines = installed().texts, page_of("tester")
    forget()
    learn(msgpack.unpackb(msgpack.packb(texts)))
    assert page_of("tester") == lines
    assert {key: catalogue().get(key) for key in texts} == texts


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gbk"])
def test_files_are_read_as_people_save_them(tmp_path, encoding):
    body = HERO.replace("Tester", "试将").replace("hp", "HP").replace("minister", "Minister")
    write_pack(tmp_path, body + SKILL, "knack = Modifier(attack_range=1)  # 远")
    for old, new in (("pack.toml", "Pack.TOML"), ("code.py", "My code.PY")):
        text = (tmp_path / old).read_text("utf-8")
        (tmp_path / old).unlink()
        (tmp_path / new).write_bytes(text.replace("\n", "\r\n").encode(encoding))
    load(tmp_path)
    assert Words("zh").name("hero", "tester") == "试将"


@pytest.mark.parametrize(
    ("body", "complaint"),
    [
        (
            GOOD.replace('["knack"]', '["wumu"]'),
            "skills: unknown skill 'wumu'; did you mean 'wu_mu'",
        ),
        (GOOD.replace('["knack"]', '["武穆"]'), "did you mean 'wu_mu'"),
        (
            GOOD.replace("gender", "gendr"),
            "hero.tester: unknown key 'gendr'; did you mean 'gender'",
        ),
        (GOOD.replace("minister", "ministr"), "did you mean 'minister'"),
        (GOOD.replace("hp = 4", "hp = 0"), "hero.tester.hp: 0 is out of range"),
        (GOOD.replace("hp = 4", ""), "hero.tester: 'hp' is missing"),
        (GOOD.replace("hp = 4", "hp = "), "line 10"),
        (GOOD.replace("tester", "yue_fei"), "'yue_fei' is taken by the pack 'standard'"),
        (GOOD.replace("knack", "slash"), "skill.slash: the id 'slash' is taken"),
        (GOOD.replace("tester", '"a.b"'), "cannot be an id"),
        (GOOD.replace("Tester", "x" * 99), "hero.tester.name: the text is too long"),
        (GOOD.replace("Tester", "\\u001b"), "hero.tester.name: the text is empty"),
        (GOOD.replace("wu_mu", "knack"), "itself only another name"),
        (GOOD + "lines = [3]", "skill.knack.lines 1: expected text"),
        (GOOD + '[ask]\noffer = "Mine"', "ask.offer: this text belongs to"),
        (GOOD + '[ask.offer_of]\nwu_mu = "Mine"', "ask.offer_of.wu_mu: this text belongs to"),
        (GOOD + '[deck.d]\nname = "D"\ncards = ["slash X1"]', "deck.d.cards 1: 'slash X1' has no"),
        (GOOD + '[mode.m]\nname = "M"', "mode.m: no Python file"),
        (HERO + SKILL, "skill.knack: no Python file of the pack gives the name 'knack'"),
    ],
)
def test_a_bad_file_is_told_by_place_and_cause(tmp_path, body, complaint):
    why = said(install([write_pack(tmp_path, body)])[tmp_path].why)
    assert why.startswith(str(tmp_path / "pack.toml"))
    assert complaint in why


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ("x = 1\ndef broken(:", "code.py: line 3: SyntaxError"),
        ("1 / 0", "code.py: line 2: ZeroDivisionError"),
        ("raise SystemExit(3)", "code.py: line 2: SystemExit"),
        ("while True: pass", "code.py: line 2: it never stops"),
        ("knak = Modifier()", "one has 'knak'"),
        ("knack = Conversion('slosh', own_cards())", "did you mean 'slash'"),
        ("knack = active(Targets(1))(print)", "skill.knack: its cards must be like"),
        ("knack = active(None, Targets(1, red))(print)", "its targets must be like"),
        ("knack = may(PHASE_BEGINS)(print)", "needs one window"),
        ("knack = Modifier(attack_range='1')", "attack_range: expected a whole number"),
        ("knack = Modifier()\ntip = answers('wu_mu')(print)", "no skill or card of this pack"),
        ("knack = Modifier()\nm = Status('drunk', 'knack', Until.REMOVED)", "'drunk' is taken"),
        ("knack = Modifier()\nm = Status('m', 'knack', Until.REMOVED)", "'[mark.m]' is missing"),
    ],
)
def test_a_pack_whose_code_fails_leaves_nothing_behind(tmp_path, code, complaint):
    broken = write_pack(tmp_path / "a", code=code)
    assert complaint in said(install([broken])[broken].why)
    assert installed().library is shipped_library()
    assert catalogue() == shipped_texts()
    assert "shaguan_pack_trial" not in sys.modules
    assert list(install([broken, write_pack(tmp_path / "b")])) == [broken]
    assert installed().packs == ["trial"]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("api = 1", "", "needs the line 'api = 1'"),
        ("api = 1", "api = 99", "api: written for a newer"),
        ("format = 1", "format = 2\nnovelty = 1", "format: written for a newer"),
    ],
)
def test_versions_are_checked_first(tmp_path, old, new, complaint):
    file = write_pack(tmp_path, code="1 / 0") / "pack.toml"
    file.write_text(file.read_text().replace(old, new))
    assert complaint in said(install([tmp_path])[tmp_path].why)


def test_a_later_pack_may_use_an_earlier_one_but_not_its_ids(tmp_path):
    first = write_pack(tmp_path / "a")
    second = write_pack(tmp_path / "b", HERO.replace("tester", "other"), pack_id="second")
    third = write_pack(tmp_path / "c", pack_id="third")
    errors = install([first, second, third, first])
    assert installed().packs == ["trial", "second"]
    assert [*errors] == [third]
    assert "'knack' is taken by the pack 'trial'" in said(errors[third].why)


def test_an_entry_point_names_a_package_whose_files_import_each_other(tmp_path, monkeypatch):
    package = write_pack(tmp_path / "my_heroes", code="from .z import FAR\nknack = FAR")
    (package / "__init__.py").touch()
    (package / "z.py").write_text("from shaguan.core.hero_kill import kit\nFAR = kit.Modifier()")
    record = tmp_path / "my_heroes-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: my_heroes\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[shaguan.packs]\na = my_heroes\nb = gone.away\n")
    monkeypatch.syspath_prepend(tmp_path)
    folders, errors = from_pip()
    load(*folders)
    assert installed().folders["trial"] == package
    assert ["No module named 'gone'" in said(error.why) for error in errors] == [True]


def test_no_text_can_crash_the_screen_or_replace_a_shipped_one():
    def text(words):
        return {"zh": words, "en": words}

    learn(
        {
            "ask.offer": text("x"),
            "hero.yue_fei.lines": [text("x")],
            7: text("x"),
            "hero.x.hp": "many",
            "hero.x.skills": 3,
            "hero.x.title": {"en": "Half"},
            "skill.x.notes": [1],
            "card.x.type": [],
            "ask.none": {"zh": [], "en": []},
            "hero.x.name": text("\x1b[2JX"),
            "ask.odd": text("{a:seats}{b:phrase}"),
        }
    )
    learn("not even a table")
    try:
        assert catalogue().keys() - shipped_texts().keys() == {"hero.x.name", "ask.odd"}
        assert catalogue()["ask.offer"] == shipped_texts()["ask.offer"]
        assert page_of("x")[0][0].text == "[2JX"
        assert Words("en").say("ask.odd", a=1) == "{a:seats}{b:phrase}"
    finally:
        forget()
