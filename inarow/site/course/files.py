"""The files of `learn/`."""

from app.text.wording import Wording
from inarow.paths import SOURCES
from inarow.site.assets import Assets, Files, fingerprint
from inarow.site.course import figures, prose
from inarow.site.course.outline import HERE, LANGUAGES, Chapter, chapters, texts_of, way_in
from inarow.site.pages import Pages
from inarow.site.templating import render


def course_files(assets: Assets, pages: Pages) -> Files:
    style, script = (HERE / "course.css").read_bytes(), assets.bundle("course").encode()
    own = {
        "style": f"course.{fingerprint([style])}.css",
        "script": f"course.{fingerprint([script])}.js",
    }
    config = (SOURCES / "pyscript.toml").read_text("utf-8")
    corrected = config.replace("./assets/interpreter.js", f"../{assets.interpreter}")
    return {
        f"learn/{own['style']}": style,
        f"learn/{own['script']}": script,
        "learn/pyscript.toml": corrected.encode(),
        way_in().page: _page("way-in.html", way_in(), pages, own),
        **{one.page: _page("chapter.html", one, pages, own) for one in chapters()},
    }


def _page(template: str, chapter: Chapter, pages: Pages, own: dict[str, str]) -> bytes:
    english = chapter.texts["en"]
    return render(
        f"course/templates/{template}",
        **pages.frame(chapter.page, "page.link.learn", "page.tagline"),
        own_title=english["title"],
        own_about=english["teaser"],
        own=own,
        chapter=chapter,
        chapters=chapters(),
        way_in=way_in(),
        labels=texts_of("labels"),
        exercise={code: _exercise(chapter.exercise, Wording(code)) for code in LANGUAGES},
        prose=prose,
        figures=figures,
    )


def _exercise(name: str, words: Wording) -> dict[str, str]:
    """Under the title that it has in the lab."""
    return {"title": words(f"exercise.{name}.title")} if name else {}
