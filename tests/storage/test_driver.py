"""A prepared query gives what SQLAlchemy would."""

from sqlalchemy import bindparam, select

from stolek.storage import driver
from stolek.storage.engine import new_engine, url_of
from stolek.storage.schema import metadata, seats
from stolek.table.model.stored import Taken
from tests.storage.home import SECOND


def test_every_kind_of_column_and_the_querys_own_values(home, db):
    setup = home.lay()
    home.append(Taken(setup.id, [SECOND], "request", [59.5, 60]))
    second_seat = select(seats).filter_by(table_id=bindparam("table")).order_by("number").offset(1).limit(1)
    with new_engine(url_of(db), writes=False).connect() as connection:
        for query in (*map(select, metadata.sorted_tables), second_seat):
            values = {"table": setup.id} if query is second_seat else {}
            found = driver.Prepared(query).rows(connection, values)
            assert repr(found) == repr(driver.rows(connection, query, values))
    assert [row["number"] for row in found] == [1]
