import pytest
from hypothesis import settings

from inarow.site.build import site_files

# The same examples on every run, and no deadline: nothing here may be flaky.
settings.register_profile("steady", derandomize=True, deadline=None, database=None)
settings.load_profile("steady")


@pytest.fixture(scope="session")
def site():
    """The built site's files, by path."""
    return site_files()
