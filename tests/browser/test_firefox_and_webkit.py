"""The main paths in the other two engines. Playwright cannot drive the system's; Selenium can."""

import os
import subprocess

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.lab.linked import calling_out, link_to
from tests.support.programs import program
from tools.hosting import Host

ROOT = "document.querySelector('inarow-board')?.shadowRoot"


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = os.path.realpath(program("firefox-esr", "firefox"))
    options.add_argument("-headless")
    service = webdriver.FirefoxService(program("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


def webkit():
    executable, read, write = program("WebKitWebDriver"), *os.pipe()
    command = [program("Xvfb"), "-displayfd", str(write), "-screen", "0", "1280x1000x24"]
    with subprocess.Popen(command, pass_fds=[write]) as screen:
        os.close(write)
        try:
            with os.fdopen(read, encoding="utf-8") as announced:
                environment = os.environ | {"DISPLAY": f":{announced.readline().strip()}"}
            service = webdriver.WebKitGTKService(executable, env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


@pytest.fixture(scope="module", params=[firefox, webkit], ids=["firefox", "webkit"])
def driver(request):
    for started in request.param():
        started.set_window_size(1200, 950)
        yield started


def wait_until(driver, expression):
    WebDriverWait(driver, 90, 0.2).until(
        lambda _: driver.execute_script(f"return {expression}"), expression
    )


def play_the_centre(driver, answer):
    wait_until(driver, f"{ROOT} && {ROOT}.host.getAttribute('state') !== 'loading'")
    status = f"{ROOT}.querySelector('[aria-live]').textContent"
    assert "to move" in driver.execute_script(f"return {status}")
    canvas = driver.execute_script(f"return {ROOT}.querySelector('canvas')")
    webdriver.ActionChains(driver).move_to_element(canvas).click().perform()
    wait_until(driver, f"{status}.includes('{answer} played')")


def test_play_and_then_play_offline(driver, site):
    with Host(dict(site)) as host:
        host.headers["Cache-Control"] = "no-store"
        driver.get(f"{host.url}play/tic-tac-toe.html")
        play_the_centre(driver, "O")
        wait_until(driver, "!document.querySelector('#offline').hidden")
    driver.get(f"{host.url}play/gomoku.html")
    play_the_centre(driver, "Blue")


def test_a_linked_bot_is_kept_in_and_stopped_and_the_lab_works_offline(driver, site):
    def step(until):
        wait_until(driver, "document.querySelector('#tab-step')")
        driver.find_element(By.ID, "tab-step").click()
        driver.find_element(By.ID, "run").click()
        wait_until(driver, f"document.querySelector('.report').textContent.includes('{until}')")
        return driver.find_element(By.CLASS_NAME, "log").text

    with Host(dict(site)) as host, Host({"secret": b"x"}) as elsewhere:
        host.headers["Cache-Control"] = "no-store"
        driver.get(host.url + link_to(calling_out(elsewhere) + "    while True: pass\n"))
        assert "tried 3 ways" in step("took more than its 2,000 ms for a move (line")
        assert elsewhere.requests == []
        driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
        assert driver.execute_script("return self.origin") == "null"
        driver.switch_to.default_content()
        wait_until(driver, "!document.querySelector('#offline').hidden")
    driver.get("about:blank")
    driver.get(host.url + link_to("def choose(board):\n    return max(map(choose, [board]))\n"))
    step("recursed too deep")


def test_a_single_file_from_disk(driver, site, tmp_path):
    path = tmp_path / "ultimate.html"
    path.write_bytes(site["single/ultimate.html"])
    driver.get(path.as_uri())
    play_the_centre(driver, "O")


def test_an_embed_and_a_sandboxed_single_file(driver, host):
    pages = {
        "embed.html": f'<script type="module" src="{host.url}embed.js"></script>'
        '<inarow-board board="tilt" autoplay="off" style="width: 700px"></inarow-board>',
        "frame.html": '<iframe sandbox="allow-scripts" width="800" height="600"'
        f' src="{host.url}single/spring.html#autoplay=off"></iframe>',
    }
    with Host({name: f"<!doctype html>{html}".encode() for name, html in pages.items()}) as other:
        driver.get(f"{other.url}embed.html")
        play_the_centre(driver, "O")
        driver.get(f"{other.url}frame.html")
        driver.switch_to.frame(driver.find_element(By.TAG_NAME, "iframe"))
        play_the_centre(driver, "O")
