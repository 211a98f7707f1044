import pytest

from kiosk.doctor.phones import check_phones
from tests.kiosk.doctor.pi import Pi

UNITS = [
    f"etc/systemd/system/isis-osiris{end}"
    for end in (".service", "-phones.socket", "-phones@.service")
]
SOCKET = "run/isis-osiris-phones.socket"


def listening(port, user):
    return f"heading\n0: 00000000:{port:04X} 00000000:0000 0A 0:0 00:0 0 {user} 0 1\n"


@pytest.fixture
def pi(tmp_path):
    pi = Pi(tmp_path)
    for name in *UNITS, SOCKET, "run/isis-osiris/pipe":
        pi.write(name, "")
    return pi


@pytest.mark.parametrize(
    ("change", "good", "words"),
    [
        (lambda pi: pi.write("proc/net/tcp", listening(22, 0)), True, "No port is open"),
        (lambda pi: pi.write("proc/net/tcp", listening(8436, 63000)), True, "Phones can join"),
        (lambda pi: pi.write("proc/net/tcp6", listening(8436, 1000)), False, "Another program"),
        (lambda pi: pi.remove(UNITS[2]), False, "not set up"),
        (lambda pi: pi.remove(SOCKET), False, "not set up"),
        (lambda pi: pi.remove("run"), True, "No port is open"),
    ],
)
def test_on_the_appliance(pi, change, good, words):
    change(pi)
    [finding] = check_phones(pi.system, 8436)
    assert (finding.good, words in finding.text) == (good, True)


def test_elsewhere_only_a_port_for_root_is_worth_a_word(pi):
    pi.remove(UNITS[0])
    assert check_phones(pi.system, 8436) == []
    assert "only for root" in check_phones(pi.system, 80)[0].text
