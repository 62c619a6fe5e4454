import re

from inarow.paths import SOURCES


def stated_policy(name):
    """The policies that the manual states are the ones that are tested."""
    manual = (SOURCES / "docs/hosting.md").read_text("utf-8")
    return re.search(rf"^\| {name} \| `(.+?)` \|", manual, re.MULTILINE)[1]
