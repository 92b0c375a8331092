"""Which address the QR code carries, on pretended computers."""

import errno
import socket

import ifaddr
import pytest
import segno

from stolek.cli.serve import _announce
from stolek.hosts.server import network, serving
from stolek.hosts.server.network import home_network_host, home_network_hosts

WIFI = ("Intel(R) Wi-Fi 6 AX201 160MHz", "10.0.0.23/24")
CABLE = ("Realtek PCIe GbE Family Controller", "192.168.1.7/24")
HOTSPOT = ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24")
UNPLUGGED = ("Bluetooth Device (Personal Area Network)", "169.254.7.7/16")
DOCKER = ("docker0", "172.17.0.1/16")
LOOPBACK = ("lo", "127.0.0.1/8")


def adapter(name, address):
    host, prefix = address.split("/")
    return ifaddr.Adapter(name, name, [ifaddr.IP((host, 0, 0) if ":" in host else host, int(prefix), name)])


@pytest.fixture
def computer(monkeypatch):
    def pretend(route, *adapters):
        class Probe(socket.socket):
            def connect(self, _address):
                assert self.type == socket.SOCK_DGRAM, "Any other kind would send a packet."
                if route is None:
                    raise OSError(errno.ENETUNREACH, "Network is unreachable")

            def getsockname(self):
                return route, 50000

        monkeypatch.setattr(network.socket, "socket", Probe)
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters])

    monkeypatch.setenv("LC_ALL", "en")
    return pretend


@pytest.mark.parametrize(
    ("route", "adapters", "hosts"),
    [
        pytest.param("10.0.0.23", [HOTSPOT, WIFI], "10.0.0.23 192.168.137.1", id="a hotspot"),
        pytest.param("10.0.0.23", [CABLE, WIFI], "10.0.0.23 192.168.1.7", id="two real networks"),
        pytest.param("10.0.0.23", [LOOPBACK, UNPLUGGED, WIFI, WIFI], "10.0.0.23", id="useless addresses"),
        pytest.param("10.0.0.23", [CABLE], "10.0.0.23 192.168.1.7", id="an adapter that is not listed"),
        pytest.param(
            "10.0.0.23",
            [CABLE, ("Hyper-V Virtual Ethernet Adapter", "10.0.0.23/24")],
            "10.0.0.23 192.168.1.7",
            id="a virtual switch on the real network",
        ),
        pytest.param(None, [HOTSPOT, DOCKER, WIFI], "10.0.0.23 192.168.137.1 172.17.0.1", id="no route"),
        pytest.param(None, [WIFI, CABLE], "192.168.1.7 10.0.0.23", id="no route, two networks"),
        pytest.param(None, [UNPLUGGED, HOTSPOT], "192.168.137.1", id="only its own hotspot"),
        pytest.param("0.0.0.0", [WIFI], "10.0.0.23", id="a system that does not tell"),
        pytest.param("169.254.7.7", [UNPLUGGED, WIFI], "10.0.0.23", id="a link-local route"),
        pytest.param(None, [LOOPBACK, UNPLUGGED], "localhost", id="no network"),
        pytest.param("10.8.0.2", [DOCKER, ("ppp0", "10.8.0.2/32")], "10.8.0.2 172.17.0.1", id="a modem"),
    ],
)
def test_the_default_route_comes_first(computer, route, adapters, hosts):
    computer(route, *adapters)
    assert home_network_hosts("0.0.0.0") == hosts.split()
    assert home_network_host("0.0.0.0") == hosts.split()[0]


@pytest.mark.parametrize(
    ("name", "prefix"),
    [("utun4", 24), ("wg0", 24), ("TAP-Windows Adapter V9", 24), ("WireGuard Tunnel", 24), ("Práce", 32)],
)
def test_a_vpn_with_the_default_route_loses_to_the_wifi(computer, name, prefix):
    computer("192.168.99.2", (name, f"192.168.99.2/{prefix}"), HOTSPOT, WIFI)
    assert home_network_hosts("0.0.0.0") == ["10.0.0.23", "192.168.99.2", "192.168.137.1"]


@pytest.mark.parametrize("host", ["192.168.137.1", "127.0.0.1", "stolek.local"])
def test_a_host_that_is_given_is_the_only_one(computer, host):
    computer("10.0.0.23", HOTSPOT, WIFI)
    assert home_network_hosts(host) == [host]


def test_only_addresses_of_the_kind_that_it_listens_on_are_offered(computer):
    computer(None, WIFI, ("en0", "fe80::1/64"), ("en0", "fd00::23/64"), ("lo0", "::1/128"))
    assert (home_network_hosts("::"), home_network_hosts("0.0.0.0")) == (["fd00::23"], ["10.0.0.23"])


@pytest.mark.parametrize("public_url", [None, "https://games.example"])
def test_the_terminal_shows_one_qr_code_and_lists_the_other_addresses(computer, capsys, public_url):
    computer("10.0.0.23", HOTSPOT, WIFI)
    segno.make(public_url or "http://10.0.0.23:8642", micro=False).terminal(compact=True, border=2)
    code = capsys.readouterr().out
    _announce("0.0.0.0", 8642, public_url, opens_browser=False)
    said = capsys.readouterr().out
    assert said.startswith("Stolek is ready at http://10.0.0.23:8642\n")
    assert said.endswith(f"other addresses:\n  http://192.168.137.1:8642\n{code}")


@pytest.mark.parametrize(
    ("host", "adapters", "advice"),
    [
        ("0.0.0.0", [WIFI], "Open it on any phone"),
        ("0.0.0.0", [LOOPBACK], "This computer is on no network"),
        ("127.0.0.1", [WIFI], "Only this computer"),
    ],
)
def test_phones_are_invited_only_if_they_can_come(computer, capsys, host, adapters, advice):
    computer(None, *adapters)
    _announce(host, 8642, None, opens_browser=False)
    said = capsys.readouterr().out
    assert (said.splitlines()[1].startswith(advice), "other addresses" in said) == (True, False)


def test_the_browser_is_opened_at_an_address_that_never_changes(computer, monkeypatch):
    computer("10.0.0.23", WIFI)
    opened = []
    monkeypatch.setattr(serving, "open_browser", opened.append)
    _announce("0.0.0.0", 8642, None, opens_browser=True)
    assert opened == ["http://localhost:8642"]
