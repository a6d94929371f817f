"""The network cards are made up, and requests go to loopback only."""

import re
from socket import AF_INET, AF_INET6
from types import SimpleNamespace
from urllib.parse import urlsplit

import httpx
import psutil
import pytest

from dedale.cli.serve import announce
from dedale.hosts.web.addresses import shared_addresses
from tests.running import serving


def entry(address, ptp=None):
    family = AF_INET if "." in address else AF_INET6 if ":" in address else psutil.AF_LINK
    return SimpleNamespace(family=family, address=address, ptp=ptp)


def listening_on(host):
    return SimpleNamespace(family=entry(host).family, getsockname=lambda: (host, 8642))


@pytest.fixture
def cards(monkeypatch):
    cards = {
        "lo": [entry("127.0.0.1"), entry("::1")],
        "docker0": [entry("172.17.0.1")],
        "vEthernet (WSL)": [entry("172.20.0.1")],
        "Ethernet 2": [entry("0A-00-27-00-00-0B"), entry("192.168.56.1")],
        "school-vpn": [entry("10.8.0.2", ptp="10.8.0.1")],
        "unplugged": [entry("10.0.0.5")],
        "eth1": [entry("169.254.3.4")],
        "eth0": [entry("134.157.0.9")],
        "Wi-Fi": [entry("192.168.1.20"), entry("fe80::1%3"), entry("fd00::20")],
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in cards}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: cards)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    ("host", "shared"),
    [
        ("0.0.0.0", "192.168.1.20 134.157.0.9 169.254.3.4 10.8.0.2 172.17.0.1 172.20.0.1 192.168.56.1"),
        ("::", "[fd00::20]"),
        ("134.157.0.9", "134.157.0.9"),
        ("127.0.0.1", ""),
    ],
)  # fmt: skip
def test_the_likeliest_address_comes_first(cards, host, shared):
    assert shared_addresses(listening_on(host)) == [f"http://{h}:8642/" for h in shared.split()]


def test_the_other_addresses_are_printed_too(capsys):
    announce(["http://a/", "http://b/"])
    first, second = capsys.readouterr().out.splitlines()
    assert first == "Pupils on your network open http://a/" and second.endswith("http://b/")


def test_the_page_is_given_no_address_on_loopback(server):
    assert '"address": null' in httpx.get(server.address).text


def test_the_page_is_given_the_address_that_is_printed():
    with serving("--host", "0.0.0.0") as server:
        printed = re.search(r"http\S+", server.stdout.readline())
        if not printed:
            pytest.skip("this computer is on no network")
        page = httpx.get(f"http://127.0.0.1:{urlsplit(server.address).port}/").text
    assert urlsplit(printed[0]).hostname not in ("localhost", "0.0.0.0", "127.0.0.1")
    assert f'"address": "{printed[0]}"' in page
