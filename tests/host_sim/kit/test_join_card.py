"""The join card's codes, read from the rendered page."""

import zxingcpp

from host_sim.profile.wifi import Wifi

OWN = Wifi(name="Lightboard-test", password="only;for:tests", hostname="lightboard-test")


def codes(made):
    (number,) = made.numbers("Join card")
    picture = made.rendered[number].render(scale=1.5).to_pil()
    return sorted(code.text for code in zxingcpp.read_barcodes(picture))


def test_both_sides_have_the_network_and_the_address(kit):
    made = kit("phones", wifi=OWN)
    network = r"WIFI:T:WPA;S:Lightboard-test;P:only\;for\:tests;;"
    assert codes(made) == [network, network, OWN.url, OWN.url]
    assert {OWN.name, OWN.password} < set(made.words("Join card").split())


def test_a_home_networks_password_is_not_printed(kit):
    made = kit("phones", wifi=OWN.model_copy(update={"join_home_network": True}))
    assert codes(made) == ["http://lightboard-test.local/"] * 2
    assert OWN.password not in made.words("")


def test_a_ready_made_card_has_blanks(kit):
    assert codes(kit("phones")) == [OWN.url] * 2
    assert "Name Password" in kit("phones").words("Join card")
