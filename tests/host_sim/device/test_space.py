"""What fits on which flash, reckoned and on real littlefs."""

import random

import pytest

from host_sim.device import manifest, space
from host_sim.image import bundle
from host_sim.image.flash import BLOCK_SIZE, PICO_BLOCKS, Flash
from host_sim.pico import VirtualPico
from host_sim.profile import load_profile
from host_sim.sitting.autoplay import play
from host_sim.sitting.steps import run_steps
from lightboard.rules import read_record
from tests.host_sim.device.bench import files_in, image_of
from tests.host_sim.device.boards import DUEL, FROM_FLASH, full_saves, installed

PICO_W_BLOCKS = 212


def sizes(files):
    return {path: len(content) for path, content in files.items()}


def assert_saves_another_game(image):
    with VirtualPico(load_profile("panel"), flash=Flash(image), runtime=FROM_FLASH) as pico:
        pico.run(7000)
        run_steps(play(read_record(DUEL), pico), pico)
        assert not pico.status()["flash_trouble"]
    files = files_in(pico.flash.image)
    assert b"# end 111\n" in files["/saves/history-11.txt"]
    saved = read_record(files["/saves/game-112.txt"].decode())
    assert saved.game.result() == read_record(DUEL).game.result()


@pytest.mark.parametrize("build", ["panel", "markers"])
def test_the_reckoning_is_close_to_littlefs(build):
    for files in (installed(build), installed(build) | full_saves()):
        real = Flash(image_of(files)).mount().used_block_count
        assert abs(space.blocks(sizes(files)) - real) <= 6


@pytest.mark.parametrize("blocks", [PICO_BLOCKS, PICO_W_BLOCKS, 768, 640])
def test_what_is_chosen_leaves_working_room_beside_a_full_history(blocks):
    files = space.fit(installed(), blocks * BLOCK_SIZE, {}).files
    bare = {path: files[path] for path in files if path not in bundle.tables()}
    used = [
        Flash(image_of(held, blocks)).mount().used_block_count
        for held in (bare, files, files | full_saves())
    ]
    print("blocks for the firmware, with tables, with a full history:", *used, "of", blocks)
    assert used[-1] <= blocks - 8


def test_a_plain_pico_with_a_full_history_takes_an_update_of_every_file(board, lightboard):
    new = installed()
    assert set(bundle.tables()) < set(new)
    assert bundle.tables()
    noise = {path: random.Random(path).randbytes(len(new[path])) for path in new}
    old = manifest.with_manifest(noise | {"/main.py": b"old = 1\n"})
    pico = board(old | full_saves())
    outcome = lightboard("deploy", "--port", pico.port)
    assert outcome.status == 0
    assert "No room" not in outcome.out
    assert pico.files() == new | full_saves()
    assert Flash(pico.image()).mount().used_block_count <= PICO_BLOCKS - 8
    assert_saves_another_game(pico.image())


def test_a_pico_w_gets_fewer_tables_and_keeps_room_for_its_history(board, lightboard):
    fitted = space.fit(installed(), PICO_W_BLOCKS * BLOCK_SIZE, {})
    files = manifest.with_manifest(fitted.files) | full_saves()
    pico = board(image_of(files, PICO_W_BLOCKS))
    assert "No room for the bot's tables for " in lightboard("deploy", "--port", pico.port).out
    assert list(pico.writes()) == []
    assert f"{bundle.TABLES}/standard.bin" in files
    assert_saves_another_game(pico.image())


def test_tables_give_way_to_other_files_the_largest_first_and_standard_last():
    tables = {"standard": 90_000, "dust": 120_000, "nord": 60_000}
    files = {f"{bundle.TABLES}/{name}.bin": bytes(size) for name, size in tables.items()}
    seen = []
    for taken in range(0, 1_330_000, 10_000):
        fitted = space.fit(files, PICO_BLOCKS * BLOCK_SIZE, {"/song.wav": taken})
        kept = [name for name in tables if f"{bundle.TABLES}/{name}.bin" in fitted.files]
        if (kept, len(fitted.notes)) not in seen:
            seen.append((kept, len(fitted.notes)))
    assert seen == [
        (list(tables), 0),
        (["standard", "nord"], 1),
        (["standard"], 1),
        ([], 1),
        ([], 2),
    ]
