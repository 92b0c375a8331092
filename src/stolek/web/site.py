"""What every route of one server shares."""

from starlette.requests import HTTPConnection

from stolek.tables.hall import Hall
from stolek.tables.limits import GUESSES_BY_ADDRESS, GUESSES_BY_DEVICE, LAYING_BY_ADDRESS, Allowance
from stolek.tables.reception import Reception


class Site:
    def __init__(self, hall: Hall, bound_to: str, public_url: str | None) -> None:
        self.store = hall.store
        self.reception = Reception(hall)
        self.bound_to = bound_to
        #: As browsers spell an origin.
        self.public_url = public_url
        self.guesses_by_address = Allowance(GUESSES_BY_ADDRESS)
        self.guesses_by_device = Allowance(GUESSES_BY_DEVICE)
        self.laying = Allowance(LAYING_BY_ADDRESS)


def site(connection: HTTPConnection) -> Site:
    found: Site = connection.app.state.site
    return found
