from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from api.common.load import lanes
from tests.support.site import wait_until


def ask(lane, name, served):
    lanes.caller.set(lambda: name)
    with lane.turn():
        served.append(name)


def test_callers_take_turns_and_one_cannot_fill_the_lane():
    lane, served = lanes.Lane(room=5, room_each=3), []
    with ThreadPoolExecutor(6) as pool, lane.turn():
        for count, name in enumerate("aaabc", 1):
            if name == "b":
                with pytest.raises(lanes.Busy):
                    pool.submit(ask, lane, "a", served).result()
            pool.submit(ask, lane, name, served)
            wait_until(lambda count=count: sum(map(len, lane._waiting.values())) == count)
        with pytest.raises(lanes.Busy):
            pool.submit(ask, lane, "d", served).result()
    assert "".join(served) == "abcaa"


def test_a_turn_that_does_not_come_soon_is_refused_and_leaves_the_lane_working(monkeypatch):
    monkeypatch.setattr(lanes, "_LONGEST_WAIT_SECONDS", 0.01)
    lane, served = lanes.Lane(room=1, room_each=1), []
    with ThreadPoolExecutor() as pool:
        with ExitStack() as stack:
            stack.enter_context(lane.turn())
            assert isinstance(pool.submit(ask, lane, "a", served).exception(), lanes.Busy)
        pool.submit(ask, lane, "a", served).result()
    assert served == ["a"]
