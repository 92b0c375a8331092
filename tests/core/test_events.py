import pickle

import pytest

from stolek.core.events import Courtesy, Rolled


def test_an_event_is_a_value_that_can_go_to_another_process():
    event = Rolled(1, (6, 3), seen_by=(1,))
    assert pickle.loads(pickle.dumps(event)) == event == Rolled(seat=1, faces=(6, 3), seen_by=(1,))
    assert len({event, Rolled(1, (6, 3), seen_by=(1,)), Rolled(1, (6, 3)), Courtesy(1, "resign")}) == 3
    assert repr(event) == "Rolled(seen_by=(1,), seat=1, faces=(6, 3))"


def test_an_event_cannot_be_changed():
    event = Rolled(1, (6,))
    with pytest.raises(AttributeError):
        event.seat = 0
    with pytest.raises(AttributeError):
        del event.seat


@pytest.mark.parametrize(
    ("values", "named"), [((1,), {}), ((1, (6,), None), {}), ((1, (6,)), {"seat": 1}), ((1, (6,)), {"x": 1})]
)
def test_wrong_fields_are_refused(values, named):
    with pytest.raises(TypeError, match="Rolled takes these fields"):
        Rolled(*values, **named)
