"""`shaguan lab`, and its ratings in the gallery."""

import csv
import json
import os
import signal
import subprocess
import tempfile
from pathlib import Path

import pytest
from click.testing import CliRunner

from shaguan.core.lab import experiment, ratings
from shaguan.core.packs.installed import install
from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import width
from shaguan.tui.cli import lab_chart
from shaguan.tui.cli.lab_files import Target
from shaguan.tui.cli.main import cli
from shaguan.tui.screens.gallery.gallery import DraftGallery, Gallery
from shaguan.tui.words import LANGUAGES, Words, plain
from support.people import SHAGUAN

SMALL = ("--players", 2, "--games", 6, "--jobs", 1)


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    yield
    install([])
    ratings.load_kept(tmp_path / "nothing")


def shaguan(*words):
    runner = CliRunner(env={"LC_ALL": "C", "COLUMNS": "80"})
    return runner.invoke(cli, [*map(str, words), "--data-dir", "data"], catch_exceptions=False)


def lab(*words):
    return shaguan("lab", *SMALL, *words)


def test_the_result_does_not_depend_on_jobs_and_counts_every_seat():
    one, two = (lab("--json", "--games", 7, "--bots", "normal,random", "--jobs", n) for n in (1, 2))
    report = json.loads(one.stdout)
    assert one.stdout == two.stdout and report["games"] == 8
    assert sum(row["games"] for row in report["ratings"] if row["role"] == "all") == 16
    assert "bots, not people" in report["note"]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("role", ["all", "renegade"])
def test_the_chart_ranks_every_hero_in_80_columns(language, role):
    words = Words(language)
    sheet = next(sheet for sheet in ratings.shipped_sheets() if sheet.mode == "identity")
    lines = [plain(line) for line in lab_chart.ranking(words, sheet, role, 80)]
    rows = [line for line in lines if line[:3].strip().isdecimal()]
    assert max(map(width, lines)) <= 80
    assert len(rows) == len(sheet.ranked(role)) and len(set(map(width, rows))) == 1
    assert words.name("hero", sheet.ranked(role)[0].hero)[:10] in rows[0]


@pytest.mark.parametrize(
    ("words", "title"),
    [
        (["--hero", "Yue Fei"], "Yue Fei against heroes drawn by lot"),
        (["--versus", "yue_fei,xiang_yu"], "Yue Fei against Xiang Yu"),
        (["--hero", "yue_fei", "--versus", "xiang_yu"], "Yue Fei against Xiang Yu"),
    ],
)
def test_a_study_of_few_games_claims_nothing(words, title):
    said = lab(*words).stdout
    assert said.startswith(title) and "do not tell" in said and "bots, not people" in said


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--hero yue_fie", "did you mean 'yue_fei'"),
        ("--versus yue_fei", "two different"),
        ("--versus yue_fei,yue_fei", "two different"),
        ("--hero yue_fei,xiang_yu", "name one hero"),
        ("--role rebl", "did you mean 'rebel'"),
        ("--hero yue_fei --keep", "every hero"),
        ("--mode mafia --players 8", "no heroes"),
        ("--csv precious", "exists already"),
        ("--json-file no/such/folder", "cannot be written"),
        ("--csv . --force", "cannot be written"),
        ("--csv same --json-file ./same", "two outputs"),
    ],
)
def test_bad_input_is_refused_before_any_game(words, cause, monkeypatch):
    monkeypatch.delattr(experiment, "play_game")
    Path("precious").write_text("mine")
    result = lab(*words.split())
    assert (result.exit_code, result.stdout) == (2, "") and cause in result.stderr
    assert os.listdir() == ["precious"] and Path("precious").read_text() == "mine"


def test_a_diy_hero_is_rated_and_its_name_is_no_formula():
    Path("pack").mkdir()
    Path("pack/pack.toml").write_text(
        'format = 1\n[pack]\nid = "mine"\nname = { en = "Mine", zh = "我的" }\n'
        '[hero.sum]\nname = { en = "Sum", zh = "=求和(1,2)" }\nfaction = "ruler"\n'
        'gender = "male"\nhp = 4\nskills = ["wu_mu"]\n',
        encoding="utf-8",
    )
    Path("out.csv").write_text("old")
    files = ("--csv", "out.csv", "--json-file", "out.json", "--force")
    result = lab("--pack-dir", "pack", "--hero", "sum", "--lang", "zh", "--json", *files)
    assert result.exit_code == 0, result.stderr
    assert Path("out.json").read_text() == result.stdout
    assert Path("out.csv").read_bytes().startswith(b"\xef\xbb\xbfmode,")
    row = next(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    assert (row["name"], row["role"], row["games"]) == ("'=求和(1,2)", "all", "3")
    assert float(row["low"]) == json.loads(result.stdout)["ratings"][0]["low"] < 0


def test_a_file_that_appears_during_the_run_is_spared_and_so_are_the_results(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    target = Target(Path("out.csv"), replace=False)
    Path("out.csv").write_text("theirs")
    spare = target.write("ours").args["spare"]
    assert (Path("out.csv").read_text(), Path(spare).read_text()) == ("theirs", "ours")


def test_a_faulty_game_costs_its_deal_and_exits_1(monkeypatch):
    def play(plan, number):
        record = real(plan, number)
        record.error = ("packs.raised", {"cause": "oops"}) if plan.seed == 2 else None
        return record

    real = experiment.play_game
    monkeypatch.setattr(experiment, "play_game", play)
    result = lab("--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["games"], report["errors"]) == (1, 4, 1)
    assert "--seed 2 --games 2" in result.stderr


def test_ctrl_c_prints_and_writes_what_there_is():
    flags = "lab --games 9999999 --players 2 --jobs 2 --json --csv out.csv --data-dir data"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        [*SHAGUAN, *flags.split()],
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        **pipes,
    ) as process:
        progress = process.stderr.readline()
        os.killpg(process.pid, signal.SIGINT)
        out, complaints = process.communicate()
    report = json.loads(out)
    assert "/10000000" in progress and "Traceback" not in complaints
    assert process.returncode == 130 and report["interrupted"] and report["games"] > 0
    assert len(Path("out.csv").read_text("utf-8").splitlines()) == len(report["ratings"]) + 1


def screen(gallery, language="en"):
    canvas = Canvas(80, 21)
    gallery.paint(canvas, canvas.area, Words(language))
    return "\n".join("".join(run[0] for run in canvas.runs(y, 0, 80)) for y in range(21))


def test_the_gallery_ranks_heroes_and_enter_takes_one_that_is_on_offer():
    best, taken = ratings.shipped_sheets()[0].ranked()[0], []
    gallery = DraftGallery([best.hero], taken.append)
    gallery.press("shift+tab")
    shown = screen(gallery)
    assert f"{best.low * 100:+.0f}..{best.high * 100:+.0f}" in shown
    assert "Renegade" in shown and "for bots" in shown and "电脑" in screen(gallery, "zh")
    gallery.press("enter")
    assert taken == [best.hero]


def test_kept_ratings_are_shown_first_and_a_damaged_file_is_named():
    best = json.loads(lab("--keep", "--json").stdout)["ratings"][0]
    assert "exists already" in lab("--keep").stderr
    Path("data/ratings/bad.toml").write_text(
        Path("data/ratings/identity.toml").read_text().replace('"all", ', '"all", -')
    )
    errors = ratings.load_kept(Path("data"))
    assert [(path.name, error.place) for path, error in errors.items()] == [("bad.toml", "ratings")]
    gallery = Gallery()
    gallery.press("shift+tab")
    assert f"▶ {best['name'][:12]}" in screen(gallery)
    assert "Own rating: Identity, 2 bots" in screen(gallery)
