"""`deploy`, `uf2` and `pull` with a build that has phones."""

import json

import pytest

from host_sim.files.data_folder import data_folder
from host_sim.image import bundle
from host_sim.image.flash import Flash
from host_sim.profile import load_profile
from host_sim.profile.wifi import wifi_for
from tests.host_sim.device.bench import files_in
from tests.host_sim.device.boards import FROM_FLASH
from tests.host_sim.device.test_uf2 import PICO, PICO_2, PICO_2_W, PICO_W, base, file_system_in
from tests.phones import Phone, fetch, request
from tests.tabletop import sound_board

pytestmark = pytest.mark.usefixtures("small_tables")


@pytest.fixture
def uf2(lightboard, tmp_path):
    def run(model, *more):
        (tmp_path / "base.uf2").write_bytes(base(**model))
        return lightboard("uf2", "--base", tmp_path / "base.uf2", "-o", tmp_path / "out.uf2", *more)

    return run


@pytest.mark.parametrize(
    ("model", "cause"), [(PICO, "no radio"), (PICO_2, "no radio"), (PICO_W, "too little memory")]
)
def test_uf2_refuses_a_board_that_cannot_serve_phones(uf2, tmp_path, model, cause):
    assert cause in uf2(model, "--board", "phones", "--wifi", "new").refusal
    assert not (tmp_path / "out.uf2").exists()
    assert not list(data_folder().iterdir())


@pytest.mark.parametrize("name", ["Raspberry Pi Pico with RP2040", "Another board with RP2350"])
def test_deploy_refuses_a_board_with_no_radio(lightboard, board, name):
    pico = board(implementation={"_machine": name})
    assert "no radio" in lightboard("deploy", "--port", pico.port, "--board", "phones").refusal
    assert list(pico.writes()) == []


def test_wifi_is_refused_for_a_build_without_phones(uf2):
    assert "for a build with phones" in uf2(PICO_2_W, "--wifi", "new").refusal


def test_the_file_boots_into_the_network_on_the_join_card(uf2, tmp_path):
    outcome = uf2(PICO_2_W, "--board", "phones")
    wifi = wifi_for(load_profile("phones"))
    assert wifi.name in outcome.out
    assert wifi.password not in outcome.out + outcome.err
    image = file_system_in((tmp_path / "out.uf2").read_bytes(), PICO_2_W)
    with sound_board("phones", flash=Flash(image), runtime=FROM_FLASH) as table:
        assert table.hardware.radio.connect("with another password") is None
        table.hardware.radio.wifi = wifi
        assert fetch(table, request())[1] == files_in(image)[bundle.PAGE]
        Phone(table, 1).tap("do.play", "red", "do.confirm")


def test_deploy_puts_the_password_on_the_board_and_pull_leaves_it(lightboard, board, tmp_path):
    saves = {
        "/saves/phones.json": b'{"1": "a-token"}',
        "/saves/game-1.txt": b"game: reststrom\nred red\n",
    }
    pico = board(saves, implementation={"_machine": "Raspberry Pi Pico 2 W with RP2350"})
    deployed = lightboard("deploy", "--port", pico.port, "--board", "phones")
    password = json.loads(pico.files()[bundle.PROFILE])["wifi"]["password"]
    assert password == wifi_for(load_profile("phones")).password
    pulled = lightboard("pull", "--port", pico.port, tmp_path / "games")
    (record,) = (path.read_text() for path in (tmp_path / "games").iterdir())
    told = deployed.out + deployed.err + pulled.out + pulled.err + record
    assert password not in told
    assert "a-token" not in told
