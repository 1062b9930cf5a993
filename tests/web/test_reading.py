"""What the pages share between requests."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ftbridge.web.reading import Kept


def test_a_thing_is_made_once_and_holds_up_only_those_who_ask_for_it():
    kept, begun, let_go, made = Kept(), threading.Event(), threading.Event(), []

    def slow():
        made.append(object())
        begun.set()
        assert let_go.wait(60)
        return made[-1]

    with ThreadPoolExecutor(4) as pool:
        asked = [pool.submit(kept.get, "map", slow) for _ in range(4)]
        assert begun.wait(60)
        assert kept.get("books", lambda: 7) == 7
        let_go.set()
    assert [each.result() for each in asked] == made * 4


def test_a_failure_is_not_kept():
    kept = Kept()
    with pytest.raises(ZeroDivisionError):
        kept.get("map", lambda: 1 / 0)
    assert kept.get("map", lambda: 7) == 7
