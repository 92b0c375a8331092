"""What it means to have been put out of an evening."""

import pytest
from websockets.exceptions import ConnectionClosed


def assert_is_out(visitor, old_code):
    assert visitor.is_dropped()
    assert visitor.http.get(visitor.path).status_code == 404
    assert visitor.path not in visitor.http.get("/").text
    assert visitor.http.post(f"/j/{old_code}", data={"watch": ""}).status_code == 404
    with pytest.raises(ConnectionClosed, match="4403"):
        visitor.come_back()
