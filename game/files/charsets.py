"""Bytes to text, as editors and older Gomoku programs save it."""

import re
from encodings import aliases, normalize_encoding

LEGACY_CHARSETS = (
    *("cp1250", "cp1251", "cp1252", "iso8859_2", "iso8859_15", "koi8_r"),
    *("cp949", "cp932", "euc_jp", "gb18030", "big5"),
)
CHARSETS = ("utf_16", "utf_16_be", "utf_16_le", *LEGACY_CHARSETS)
"""The build keeps these codecs in the browser's cut library."""

# Files that name the charset on the left often use letters from its superset on the right.
_SUPERSETS = {"euc_kr": "cp949", "shift_jis": "cp932", "gb2312": "gb18030", "gbk": "gb18030"}
_DECLARED = re.compile(rb"\bCA\s*\[\s*([\w .:-]{1,40}?)\s*\]")


def decode(data: bytes, pattern: re.Pattern[bytes] = _DECLARED) -> str:
    """Never fails: moves are ASCII in all of these, so at worst a name is garbled.

    `pattern` finds the name of a legacy charset, where the file gives one.
    """
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # a byte order mark
        return data.decode("utf_16", "replace")
    if data[:4].count(0) == 2:
        return data.decode("utf_16_le" if data[0] else "utf_16_be", "replace")
    data = data.removeprefix(b"\xef\xbb\xbf")  # and UTF-8's
    try:
        # Legacy text is almost never valid UTF-8, and editors re-save without changing CA[].
        return data.decode()
    except UnicodeDecodeError:
        declared = pattern.search(data)
    name = normalize_encoding(declared[1].decode().lower()) if declared else ""
    name = aliases.aliases.get(name, name)
    name = _SUPERSETS.get(name, name)
    return data.decode(name if name in LEGACY_CHARSETS else "cp1252", "replace")
