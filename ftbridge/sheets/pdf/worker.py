"""A process of `workers.py`. It says whether it has WeasyPrint, then answers each page of HTML with its PDF.

Any fault ends it, and so does the end of its input, so it cannot outlive the program that started it.
"""

import gc
import os
import pickle
import sys

from ftbridge.sheets.pdf import pango, weasy
from ftbridge.sheets.pdf.parts import in_parts


def serve() -> None:
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # or a library's chatter would get among the answers

    def answer(thing: object) -> None:
        pickle.dump(thing, answers)
        answers.flush()

    gc.disable()  # a page's boxes are all in use until it is done, so searching them sooner finds nothing
    answer(pango.loaded() is not None)
    if not pango.loaded():
        return
    printed = weasy.warmed_up()  # while the first page is being made
    gc.freeze()
    while True:
        answer(in_parts(pickle.load(sys.stdin.buffer), printed))
        gc.collect()


if __name__ == "__main__":
    serve()
