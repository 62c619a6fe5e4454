"""A test that shares a running page must not depend on which test came before it."""

LOADED = "[...document.querySelectorAll('script[src]')].map((script) => script.src)"


def test_a_shared_page_has_the_scripts_of_the_address_that_was_asked_for(running):
    for name, steps in (("tree", False), ("minimax", True), ("heat", False)):
        scripts = running(f"boards/{name}.html").page.evaluate(LOADED)
        assert any("/clicker." in script for script in scripts) == steps, name
