"""`lightboard pull`, with the real mpremote and a real MicroPython."""

import json

import pytest

from host_sim.core.profile import load_profile
from host_sim.device.image.flash import Flash
from host_sim.device.image.flash_file import FlashFile
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.scripting.autoplay import play
from host_sim.simulator.scripting.steps import run_steps
from lightboard.rules import read_record
from tests.host_sim.device.bench import files_in, image_of
from tests.host_sim.device.boards import DUEL, FROM_FLASH, RECORDS, entry, full_saves, installed

WON = DUEL.encode()
OTHER = (RECORDS / "reststrom-nord.txt").read_bytes()
BEGUN = b"game: reststrom\nred green\n"


@pytest.fixture
def games(tmp_path):
    return tmp_path / "my" / "games"


@pytest.fixture
def pull(board, lightboard, games):
    """Pulls from a board with those saves, and returns all that the folder then holds."""

    def run(saves):
        pico = board({f"/saves/{name}": content for name, content in saves.items()})
        outcome = lightboard("pull", games, "--port", pico.port)
        assert (outcome.status, outcome.err) == (0, "")
        assert list(pico.writes()) == []
        return {path.name: path.read_bytes() for path in games.iterdir()}

    return run


@pytest.mark.usefixtures("small_tables")
def test_what_the_firmware_saved_replays_and_the_board_plays_on(board, lightboard, games):
    names = ["reststrom-standard", "traffic-2-cars", "reststrom-unfinished"]
    records = [read_record((RECORDS / f"{name}.txt").read_text()) for name in names]
    flash = Flash(image_of(installed()))
    with VirtualPico(load_profile("panel"), flash=flash, runtime=FROM_FLASH) as table:
        table.run(7000)
        for record in records:
            run_steps(play(record, table), table)
    pico = board(bytes(table.flash.image))
    assert "/saves/history-0.txt" in pico.files()
    assert pico.is_playing()

    assert "3 games on the board, 3 new" in lightboard("pull", games, "--port", pico.port).out
    assert pico.is_playing()
    replay = lightboard("replay", "--json", *sorted(games.iterdir()))
    results = [json.loads(line) for line in replay.out.splitlines()]
    assert results == [record.game.result() for record in records]
    assert "3 games on the board, 0 new" in lightboard("pull", games, "--port", pico.port).out


def test_a_full_history(pull):
    files = pull({path.removeprefix("/saves/"): data for path, data in full_saves().items()})
    assert sorted(files) == ["errors.log", *(f"game-{n:04}.txt" for n in range(1, 112))]
    assert entry(110, files["game-0110.txt"]) in full_saves()["/saves/history-10.txt"]


def test_a_game_that_a_power_cut_left_in_two_places_comes_once(pull):
    saves = {"history-0.txt": entry(1, WON), "game-1.txt": WON, "game-2.txt": BEGUN}
    assert pull(saves) == {"game-0001.txt": WON, "game-0002-unfinished.txt": BEGUN}


def test_the_numbers_that_the_board_no_longer_has_are_named(lightboard, games, tmp_path):
    saves = {"history-19.txt": entry(191, WON) + entry(193, WON), "damaged-194.txt": b"?"}
    saves["game-195.txt"] = BEGUN
    (tmp_path / "flash").write_bytes(image_of({f"/saves/{name}": saves[name] for name in saves}))
    told = lightboard("pull", "--flash", tmp_path / "flash", games).out
    assert "Games 1–190 are no longer on the board." in told
    assert ("Game 192 is missing among the others" in told, "from earlier" in told) == (True, False)
    for number in range(1, 191):
        (games / f"game-{number:04}{'-unfinished' * (number % 2)}.txt").touch()
    told = lightboard("pull", "--flash", tmp_path / "flash", games).out
    assert "This folder has all of those from earlier." in told


def test_a_game_that_ends_differently_gets_a_second_file(pull, games):
    pull({"game-7.txt": WON})
    both = {"game-0007.txt": WON, "game-0007-2.txt": OTHER}
    assert pull({"game-7.txt": OTHER}) == both
    (games / "game-0007.txt").unlink()
    assert pull({"history-0.txt": entry(7, OTHER)}) == {"game-0007-2.txt": OTHER}


def test_a_link_in_the_folder_is_not_written_through(games, tmp_path, board, lightboard):
    games.mkdir(parents=True)
    (games / "game-0001.txt").symlink_to(tmp_path / "elsewhere")
    lightboard("pull", games, "--port", board({"/saves/game-1.txt": WON}).port)
    assert not (tmp_path / "elsewhere").exists()
    assert (games / "game-0001-2.txt").read_bytes() == WON


def test_damage_is_kept_under_a_name_that_says_so(pull):
    history = b"".join(
        [
            entry(1, WON),
            b"\n# game 2\n" + BEGUN,
            entry(3, BEGUN + b"red pink\n"),
            b"\n# g\xffme 4\n" + BEGUN + b"# end 4\n",
            entry(5, OTHER),
            b"\n# game 6\n" + BEGUN,
        ]
    )
    saves = {"history-0.txt": history, "damaged-8.txt": b"\xfe\x00", "game-9.txt": b""}
    expected = {
        "game-0001.txt": WON,
        "game-0002.damaged": BEGUN,
        "game-0003.damaged": BEGUN + b"red pink\n",
        "history-0.damaged": b"# g\xffme 4\n" + BEGUN + b"# end 4\n",
        "game-0005.txt": OTHER,
        "game-0006.damaged": BEGUN,
        "game-0008.damaged": b"\xfe\x00",
        "game-0009.damaged": b"",
    }
    assert pull(saves) == expected
    saves["history-0.txt"] += entry(6, WON)
    assert pull(saves) == expected | {"game-0006.txt": WON}


def test_the_boards_names_never_become_paths(pull):
    names = ["..\\game-1.txt", "game-C:1.txt", "game-².txt", "game-1.txt/x", "draft", "'\n"]
    history = b"# game ../../7\n" + WON + b"# end ../../7\n"
    saves = dict.fromkeys(names, WON) | {"history-0.txt": history, "settings.json": b"{}"}
    assert pull(saves) == {"history-0.damaged": history}


def test_a_game_that_a_cut_off_rename_hides_is_pulled_too(board, lightboard, games):
    flash = Flash(image_of({"/saves/draft": b"{}", "/saves/game-1.txt": WON}))
    image, flash.changes = bytearray(flash.image), []
    flash.mount().rename("/saves/draft", "/elsewhere")
    for start, data in flash.changes:
        image[start : start + len(data)] = data
        if "/elsewhere" in files_in(image):
            break
    assert image != flash.image
    lightboard("pull", games, "--port", board(bytes(image)).port)
    assert (games / "game-0001.txt").read_bytes() == WON


def test_a_board_with_no_saves(pull):
    assert pull({}) == {}


def test_a_file_that_cannot_be_read_does_not_stop_the_rest(board, lightboard, games):
    saves = {"/saves/game-1.txt": b"bad block\n" * 99, "/saves/game-2.txt": WON}
    outcome = lightboard("pull", games, "--port", board(saves, unreadable="bad block").port)
    assert "cannot read /saves/game-1.txt" in outcome.refusal
    assert [path.name for path in games.iterdir()] == ["game-0002.txt"]


def test_a_file_is_no_folder(lightboard, tmp_path):
    (tmp_path / "file").touch()
    assert "file: this is a file" in lightboard("pull", tmp_path / "file" / "games").refusal


def test_the_games_of_a_simulator_that_is_still_running(lightboard, games, tmp_path):
    flash = tmp_path / "flash"
    for name in ("reststrom-standard", "reststrom-unfinished"):
        lightboard("sim", "--headless", "--flash", flash, "--play", RECORDS / f"{name}.txt")
    before = flash.read_bytes()
    with FlashFile(flash):
        assert "2 games on the board, 2 new" in lightboard("pull", "--flash", flash, games).out
    assert flash.read_bytes() == before
    first = lightboard("replay", "--json", games / "*").out.splitlines()[0]
    assert json.loads(first) == read_record(DUEL).game.result()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        (b"my notes", "not a whole flash file"),
        (bytes(8192) + image_of({})[8192:], "is damaged"),
    ],
    ids=["missing", "foreign", "damaged"],
)
def test_a_flash_file_that_holds_no_games_is_left_alone(lightboard, tmp_path, content, cause):
    flash = tmp_path / "flash"
    if content:
        flash.write_bytes(content)
    assert cause in lightboard("pull", "--flash", flash, tmp_path / "games").refusal
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [content] * bool(content)
