"""`learn/`: a course in which prose and live boards alternate.

`outline.toml` has what the languages share: the boards, what a phrase may set them to, the answers
and the code. `text/` has the words, a file for each language and chapter. The Korean
is model-written.
"""

from inarow.site.course.files import course_files

__all__ = ["course_files"]
