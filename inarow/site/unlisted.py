"""What ships without a licence file of its own. The texts are in `notices/`, as their authors
wrote them; a `heading` is ours, or repeats the copyright line of the work's source.
"""

from typing import NamedTuple


class Work(NamedTuple):
    name: str
    licence: str
    file: str = ""
    heading: str = ""


_GIAMMARCHI = "Copyright (c) Andrea Giammarchi"
_IN_PYTHON = "Part of Python."

IN_THE_WASM = (
    Work(
        "Python",
        "PSF-2.0",
        "python",
        "Changes made here: the library is cut to the modules in use, and compiled without "
        "docstrings.",
    ),
    Work("hiwire", "MPL-2.0", "mpl-2.0", "By Hood Chatham: https://github.com/hoodmane/hiwire"),
    Work("Emscripten", "MIT or NCSA", "emscripten"),
    Work("musl", "MIT", "musl"),
    Work(
        "libc++, libc++abi, libunwind and compiler-rt",
        "Apache-2.0 with LLVM exceptions",
        "llvm",
        "This is libc++'s file. The others differ in the library's name, and compiler-rt's MIT "
        "notice reads: Copyright (c) 2009-2015 by the contributors listed in CREDITS.TXT",
    ),
    Work("MiniLZ4", "MIT", "minilz4"),
    Work("zlib", "Zlib", "zlib"),
    Work("Zstandard", "BSD-3-Clause", "zstd"),
    Work("bzip2", "bzip2", "bzip2"),
    Work("libffi", "MIT", "libffi"),
    Work("Expat", "MIT", "expat"),
    Work("libmpdec", "BSD-2-Clause", "libmpdec"),
    Work("HACL*", "MIT", "hacl"),
    Work(
        "KaRaMeL's headers in HACL*",
        "Apache-2.0",
        heading="Copyright (c) INRIA and Microsoft Corporation. All rights reserved.\n"
        "Licensed under the Apache 2.0 License, whose text is given with libc++.",
    ),
    Work("mimalloc", "MIT", "mimalloc"),
    Work("Unicode Character Database", "Unicode-3.0", "unicode"),
    Work("Mersenne Twister", "BSD-3-Clause", "mersenne-twister", _IN_PYTHON),
    Work("WIDE's sockets", "BSD-3-Clause", "wide-sockets", _IN_PYTHON),
    Work("cfuhash", "BSD-3-Clause", "cfuhash", _IN_PYTHON),
    Work("pyzstd", "BSD-3-Clause", "pyzstd", _IN_PYTHON),
    Work("Global Unbounded Sequences", "BSD-2-Clause", "gus", _IN_PYTHON),
    Work("SipHash24", "MIT", "siphash24", _IN_PYTHON),
    Work("uvloop", "MIT", "uvloop", _IN_PYTHON),
    Work("strtod and dtoa", "dtoa", "dtoa", _IN_PYTHON),
    Work("UUencode", "HPND", "uuencode", _IN_PYTHON),
    Work("SQLite", "Public domain", "sqlite"),
    Work("liblzma", "Public domain", heading="From XZ Utils 5.2, by Lasse Collin and others."),
    Work("dlmalloc", "Public domain", heading="By Doug Lea."),
)

BY_PACKAGE = {
    "pyodide": (
        Work(
            "Pyodide",
            "MPL-2.0",
            "mpl-2.0",
            "Copyright the Pyodide contributors and Mozilla.\n"
            "Its source code is at https://github.com/pyodide/pyodide",
        ),
        *IN_THE_WASM,
    ),
    "stackframe in pyodide": (Work("stackframe", "MIT", "stacktrace"),),
    "error-stack-parser in pyodide": (Work("error-stack-parser", "MIT", "stacktrace"),),
    "xz-decompress": (
        Work("xz-decompress", "MIT", "mit", "By Tim Perry. Based on xzwasm (c) Steve Sanderson."),
        Work("walloc", "MIT", "mit", "(c) 2020 Igalia, S.L."),
        Work("xz-embedded", "Public domain", heading="By Lasse Collin and Igor Pavlov."),
    ),
    "toml in polyscript": (Work("polyscript's TOML parser", "ISC", "isc", _GIAMMARCHI),),
    "codedent": (Work("codedent", "ISC", "isc", _GIAMMARCHI),),
    "to-json-callback": (Work("to-json-callback", "ISC", "isc", _GIAMMARCHI),),
}
"""By the name that inarow/prepare/licences.mjs finds: the package, and all that it holds."""
