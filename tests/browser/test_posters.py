"""What a board shows before Python is up. Few of these start it."""

from io import BytesIO

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from app.catalogue import BOARDS
from stage.portrait import portrait
from tests.browser.conftest import PHONE
from tests.support.rig import Rig
from tools.browser import BoardOnPage

BUDGET = 150_000
PICTURE = "(canvas) => canvas.toDataURL()"
# Frames come only when a test asks, so that it knows which tick is showing.
BY_HAND = """{ const waiting = new Map(); let count = 0, now;
  window.requestAnimationFrame = (callback) => { waiting.set(++count, callback); return count; };
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.framesWanted = () => waiting.size;
  now = performance.now();
  performance.now = () => now;
  window.pass = (ticks) => { for (let tick = 0; tick < ticks; tick += 1) {
    now += 16.001;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  } }; }"""
OWN = '<svg slot="poster"></svg>'


def ours(options, more=""):
    return f'<svg slot="poster" data-options="{options}" {more}></svg>'


def host_page(visitor, body, address="", by_hand=False, **settings):
    head = (
        '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    )
    script = '<link rel="icon" href="data:,"><script type="module" src="embed.js"></script>'
    visitor.host.files["host.html"] = f"{head}{script}{body}".encode()
    page = visitor.new_page(**settings)
    if by_hand:
        page.add_init_script(BY_HAND)
    page.goto(f"{visitor.host.url}host.html{address}")
    return page


def board(attributes, child=""):
    return f'<inarow-board load="touch" style="width:320px" {attributes}>{child}</inarow-board>'


def expect_showing(shown, what):
    """`painted` by the build's recording, the `slot`, or the `placeholder`."""
    classes = {
        "painted": ".frame.painted",
        "slot": ".frame:not(.painted, .no-slot)",
        "placeholder": ".frame.no-slot:not(.painted)",
    }
    expect(shown.element.locator(classes[what])).to_have_count(1)


def loops_fetched(visitor):
    return [path.split(".")[0] for path in visitor.host.requests if path.startswith("loops/")]


def wait_until_playing(page, boards=1):
    page.wait_for_function("(count) => framesWanted() === count", arg=boards, polling=20)


def moves_on(shown):
    before = shown.canvas.evaluate(PICTURE)
    shown.page.evaluate("pass(30)")
    return shown.canvas.evaluate(PICTURE) != before


def test_a_loop_plays_within_its_budget_and_only_while_it_is_watched(visitor):
    for pattern in ("*.js", "*.bin"):
        visitor.host.faults[pattern] = send_uncompressed
    far = '<div style="height:3000px"></div>' + board('board="tree"')
    page = host_page(visitor, board('board="chalk"') + far, by_hand=True)
    chalk = BoardOnPage(page)
    wait_until_playing(page)
    assert moves_on(chalk)
    assert loops_fetched(visitor) == ["loops/chalk"]
    assert 100_000 < visitor.host.bytes_sent <= BUDGET

    chalk.transport.dispatch_event("click")
    wait_until_playing(page, 0)
    assert not moves_on(chalk)
    chalk.transport.dispatch_event("click")
    wait_until_playing(page)
    page.evaluate("pass(480)")
    assert moves_on(chalk)

    page.emulate_media(reduced_motion="reduce")
    wait_until_playing(page, 0)
    expect_showing(chalk, "painted")
    page.emulate_media(reduced_motion="no-preference")
    wait_until_playing(page)
    page.evaluate("scrollTo(0, 1200)")
    wait_until_playing(page, 0)
    expect(chalk.element).to_have_attribute("state", "idle")


def send_uncompressed(reply, content):
    reply.begin(len(content), reply.path)
    reply.server.bytes_sent += len(content)
    reply.wfile.write(content)


def test_no_poster_shows_another_position(visitor):
    heat = "board=heat&moves=b2,a1"
    cases = [
        ('board="heat" moves="b2 a1"', "", "placeholder"),
        ('board="gomoku" size="15" moves="h8"', "", "placeholder"),
        ('board="gomoku" puzzle="3"', "", "placeholder"),
        ('board="heat" search-depth="3"', "", "placeholder"),
        ('board="gomoku" fragment', "", "placeholder"),
        ('board="gomoku" size="19" seed="4" opponent="hard" lang="ko"', "", "painted"),
        ('board="heat" seed="4"', "", "painted"),
        ('board="heat" paused', "", "painted"),
        ('board="heat" moves="B2 a1"', ours(heat), "slot"),
        ('board="heat" moves="b2 a2"', ours(heat), "placeholder"),
        ('board="odds" moves="b2 a1"', ours(heat), "placeholder"),
        ('board="heat" moves="b2 a1" fragment', ours(heat), "placeholder"),
        ('board="heat" moves="b2 a1"', ours(heat, 'data-theme="light"'), "placeholder"),
        ('board="heat" moves="b2 a1" class="own"', ours(heat), "slot"),
        ('board="heat" moves="b2 a1" class="own"', ours(heat, 'data-theme="dark"'), "slot"),
        ('board="heat" class="own" paused', ours("board=heat"), "painted"),
        ('board="gomoku" size="15" rule="renju"', "", "painted"),
        ('board="tic-tac-toe" size="7x6"', "", "placeholder"),
        ('board="heat"', OWN, "slot"),
        ('board="heat" moves="c3" fragment', OWN, "placeholder"),
        ('board="heat" moves="c3"', OWN, "slot"),
    ]
    style = "<style>body{display:flex;flex-wrap:wrap}.own{--inarow-ground:white}</style>"
    body = style + "".join(board(attributes, child) for attributes, child, _ in cases)
    page = host_page(visitor, body, "#moves=a1", viewport={"width": 2000, "height": 2000})
    boards = [BoardOnPage(page, f"inarow-board >> nth={at}") for at in range(len(cases))]
    # Those that are painted come first, so that the others have had their chance to be.
    for wanted in ("painted", "slot", "placeholder"):
        for shown, (_, _, what) in zip(boards, cases, strict=True):
            if what == wanted:
                expect_showing(shown.wait_for("idle"), what)
    assert loops_fetched(visitor) == []

    boards[-1].element.evaluate("(one) => one.setAttribute('moves', 'c2')")
    expect_showing(boards[-1], "placeholder")
    expect(boards[-1].element.locator("[slot=poster]")).to_be_hidden()
    boards[6].element.evaluate("(one) => one.setAttribute('moves', 'c2')")
    expect_showing(boards[6], "placeholder")


def test_no_players_are_named_until_they_are_known(visitor):
    page = host_page(visitor, board('board="gomoku"') + board('board="gomoku" opponent="hard"'))
    usual, other = (page.locator("inarow-board").nth(at).locator(".player b") for at in (0, 1))
    expect(usual.last).to_be_visible()
    expect(other).to_have_count(2)
    expect(other.last).to_be_hidden()


def test_a_hosts_rules_for_its_icons_leave_a_snippets_poster_alone(visitor):
    poster = portrait("gomoku", {"moves": "j10"}, "dark", "compact").html()
    shown = BoardOnPage(
        host_page(visitor, board('board="gomoku" moves="j10" ui="compact"', poster))
    )
    expect_showing(shown, "slot")
    before = shown.element.screenshot()
    shown.page.add_style_tag(content="svg { fill: red; stroke: blue; stroke-width: 9 }")
    assert shown.element.screenshot() == before


def test_a_look_that_is_mistyped_is_reported_to_the_developer(visitor):
    page = host_page(visitor, board('board="heat" ui="bare"'))
    with page.expect_console_message(lambda said: said.type == "warning") as warning:
        BoardOnPage(page).wait_for("idle").element.evaluate("(one) => { one.ui = 'compat' }")
    assert warning.value.text == 'inarow-board: ui="compat" is not one of full, compact, bare'


def test_a_touch_on_a_loop_is_played_and_a_stored_game_then_has_no_poster(visitor):
    page = host_page(visitor, board('board="odds" remember'), by_hand=True, **PHONE)
    odds = BoardOnPage(page)
    wait_until_playing(page)
    page.evaluate("pass(40)")
    box = odds.canvas.bounding_box()
    rig = Rig("odds")
    rig.until(lambda: len(rig.table.match.moves) == 4)
    showing = rig.moves
    cell = rig.table.match.grid.name(min(rig.table.match.legal()))
    x, y = (along * box["width"] / 480 for along in rig.where(cell))
    page.evaluate("addEventListener('inarow-move', ({ detail }) => { window.heard = detail; })")
    page.touchscreen.tap(box["x"] + x, box["y"] + y)
    odds.wait_for()
    heard = page.evaluate("heard")
    assert (heard["cell"], heard["selfPlay"]) == (cell, False)
    assert heard["moves"] == [*showing.split(), cell]

    page.reload()
    expect_showing(odds.wait_for("idle"), "placeholder")


def test_the_home_page_moves_while_python_arrives(visitor):
    visitor.host.faults["runtime/*"] = lambda reply, _: reply.server.closing.wait()
    page = visitor.new_page(viewport={"width": 1280, "height": 640})
    page.add_init_script(BY_HAND)
    page.goto(visitor.host.url + "index.html", wait_until="commit")
    hero = BoardOnPage(page)
    expect_showing(hero, "painted")
    wait_until_playing(page)
    assert moves_on(hero)
    assert loops_fetched(visitor) == ["loops/chalk"]
    page.locator("#pause-all").dispatch_event("click")
    wait_until_playing(page, 0)


def test_every_poster_is_the_live_boards_first_frame(running):
    page = running("boards/spring.html#autoplay=off").page
    for name in BOARDS:
        page.locator("main").evaluate(
            "(main, html) => { main.innerHTML = html; }",
            f'<inarow-board board="{name}" autoplay="off" load="touch"></inarow-board>',
        )
        shown = BoardOnPage(page)
        expect_showing(shown, "painted")
        frame = shown.element.locator(".frame")
        poster = Image.open(BytesIO(frame.screenshot())).convert("RGB")
        shown.element.evaluate("(board) => board.removeAttribute('load')")
        shown.wait_for()
        live = Image.open(BytesIO(frame.screenshot())).convert("RGB")
        assert max(ImageStat.Stat(live).stddev) > 10
        assert max(ImageStat.Stat(ImageChops.difference(live, poster)).mean) < 2, name
