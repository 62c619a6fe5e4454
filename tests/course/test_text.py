"""The course as a whole: its pokes, its two languages, and the way that its text becomes HTML."""

import re
from collections import Counter

import pytest

from app.bots.exercises import EXERCISES
from app.catalogue import BOARDS
from app.options import read_options
from inarow.paths import SOURCES
from inarow.site.course import prose
from inarow.site.course.figures import options_of
from inarow.site.course.outline import START, chapters, texts_of
from tests.course.reading import NUMBER, PAGES, SECTIONS, Lesson, all_words

POKE = re.compile(r"]\(([\w-]+)\)")
CELL = re.compile(r"(?<![A-Za-z(-])[a-o]\d+")
SPELT_OTHERWISE = {"threats.four": {"2.5", "25"}}
"""Korean counts in hundreds of millions."""

every_section = pytest.mark.parametrize("name", SECTIONS)


@every_section
def test_every_poke_is_a_valid_setting_of_its_board(name):
    lesson = Lesson(SECTIONS[name])
    for label, poke in lesson.pokes.items():
        assert read_options(BOARDS[poke["board"]], options_of(poke)).problems == (), label
        if poke.get("step", "9999") != "9999":
            assert lesson.shown(label).view.scene.place.step == int(poke["step"])


@every_section
def test_the_text_offers_every_poke_and_no_other(name):
    section = SECTIONS[name]
    dial = section.dial
    slid = {f"{dial.option}={value}" for value in dial.values} if dial else set()
    for text in section.texts.values():
        words = all_words(text)
        assert {START, section.reveal, *POKE.findall(words), *slid} == set(section.pokes)
        assert ("{code}" in words, "{dial}" in words) == (bool(section.code), bool(dial))
    if dial:
        assert {poke.get(dial.option) for poke in section.pokes.values()} <= {None, *dial.values}


@every_section
def test_korean_has_the_same_pokes_cells_and_numbers(name):
    english, korean = (SECTIONS[name].texts[code] for code in ("en", "ko"))
    assert english.keys() == korean.keys()
    assert len(english.get("choices", ())) == len(korean.get("choices", ()))
    for key in english:
        one, other = all_words([english[key]]), all_words([korean[key]])
        assert Counter(POKE.findall(one)) == Counter(POKE.findall(other)), key
        assert set(CELL.findall(one)) == set(CELL.findall(other)), key
        # Gomoku's threes and fours are written as figures.
        excused = SPELT_OTHERWISE.get(name, set()) | ({"3", "4"} if "threats." in name else set())
        assert set(NUMBER.findall(one)) - excused == set(NUMBER.findall(other)) - excused, key


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_top_and_the_summary_bring_in_no_new_number(page):
    for text in page.texts.values():
        frame = all_words([part for part in text.values() if isinstance(part, str)])
        sections = all_words([part for part in text.values() if isinstance(part, dict)])
        assert set(NUMBER.findall(frame)) <= set(NUMBER.findall(sections))


def test_each_chapter_asks_for_a_prediction_and_leads_to_the_lab(site):
    assert [chapter.exercise for chapter in chapters()] == list(EXERCISES)
    for chapter in chapters():
        assert any(section.answer is not None for section in chapter.sections)
        assert f'"../lab.html#exercise={chapter.exercise}"'.encode() in site[chapter.page]
    for example in filter(None, (chapter.example for chapter in chapters())):
        assert (SOURCES / f"inarow/bots/examples/{example.replace('-', '_')}.py").is_file()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_no_markup_is_left_in_a_page(site, page):
    assert re.findall(r"`|\*\*|]\(|{code}|{dial}", site[page.page].decode()) == []


def test_the_labels_are_in_both_languages():
    assert texts_of("labels")["en"].keys() == texts_of("labels")["ko"].keys()


def test_text_stays_text():
    assert prose.blocks("a <b> & `x < y`\n\n- **O**\n- [X <i>](go)") == (
        "<p>a &lt;b&gt; &amp; <code>x &lt; y</code></p>\n<ul><li><dfn>O</dfn></li>"
        '<li><span role="button" tabindex="0" data-poke="go">X &lt;i&gt;</span></li></ul>'
    )
    assert prose.highlighted('if a < "<"') == (
        '<span class="keyword">if</span> a &lt; <span class="literal">&quot;&lt;&quot;</span>'
    )
