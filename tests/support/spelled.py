"""Reads from the code what it may put into a message's key."""

import ast
import inspect
import re
from textwrap import dedent


def words_in(*functions):
    """The single words that these functions spell out, from which they make a key."""
    trees = [ast.parse(dedent(inspect.getsource(function))) for function in functions]
    texts = [one.value for tree in trees for one in ast.walk(tree) if isinstance(one, ast.Constant)]
    return [text for text in texts if re.fullmatch("[a-z-]+", str(text))]
