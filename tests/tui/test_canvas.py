from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from shaguan.tui.canvas import Canvas
from shaguan.tui.cells import clip, line_width, width, wrap
from shaguan.tui.words import Span, plain

TEXT = st.text("ab 杀馆，。【】\x1b\n\u202e\u0301😀", max_size=30)
QUICK = settings(max_examples=200, derandomize=True, database=None)


@QUICK
@given(st.lists(st.tuples(st.integers(-2, 12), TEXT, st.integers(0, 12))))
def test_a_row_keeps_its_width_whatever_overlaps(writes):
    canvas = Canvas(11, 1)
    for x, text, right in writes:
        canvas.put(x, 0, text, right=right)
    row = "".join(text for text, _, _ in canvas.runs(0, 0, 11))
    assert cell_len(row) == 11
    assert row.isprintable()


@QUICK
@given(TEXT, st.integers(0, 12))
def test_clipped_text_fits(text, room):
    assert width(clip(text, room)) <= room


@QUICK
@given(st.text("ab 杀馆，。【】", max_size=60), st.integers(6, 20))
def test_wrapping_loses_nothing_and_fits(text, room):
    rows = wrap([Span(text)], room, 2)
    assert "".join(map(plain, rows)).replace(" ", "") == text.replace(" ", "")
    assert all(width(plain(row).rstrip()) <= room for row in rows)


def test_chinese_punctuation_does_not_start_a_row():
    rows = wrap([Span("一二三四，五六")], 9)
    assert [plain(row) for row in rows] == ["一二三", "四，五六"]
    assert line_width(rows[1]) == 8


def test_no_row_begins_with_the_comma_between_two_names():
    line = [Span("进攻马", "card"), Span("♣K", "black"), Span("、")] * 6
    for room in range(12, 30):
        assert not any(row[1].text == "、" for row in wrap(line, room)[1:]), room
