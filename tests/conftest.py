import gc
import os

import pytest
from hypothesis import settings

from inarow.site.build import site_files
from tests.support.remembered import RememberedPasses

# The same examples on every run, and no deadline: nothing here may be flaky.
settings.register_profile("steady", derandomize=True, deadline=None, database=None)
settings.load_profile("steady")

# Tests read the output of the programs that they start as UTF-8, whatever the locale.
os.environ["PYTHONIOENCODING"] = "utf-8"

# Searches make objects by the million, and by default the collector sweeps after every 700.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption(
        "--quick",
        action="store_true",
        help="leave out the tests that need a browser or install from a registry",
    )


@pytest.hookimpl(trylast=True)
def pytest_configure(config):
    if config.pluginmanager.has_plugin("cacheprovider"):
        config.pluginmanager.register(RememberedPasses(config))


def pytest_ignore_collect(collection_path, config):
    needs_a_browser = collection_path == config.rootpath / "tests/browser"
    return True if needs_a_browser and config.getoption("quick") else None


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        fresh = pytest.mark.xdist_group("fresh").mark
        config.hook.pytest_deselected(items=[one for one in items if fresh in one.iter_markers()])
        items[:] = [one for one in items if fresh not in one.iter_markers()]


@pytest.fixture(scope="session")
def site():
    """The built site's files, by path."""
    return site_files()
