"""`lightboard kit` writes a whole kit or nothing."""

import json

import pypdfium2
import pytest

from host_sim.cli import main
from host_sim.core.files.data_folder import data_folder
from host_sim.core.profile import load_profile
from host_sim.core.profile.loading import shipped_names
from host_sim.core.profile.wifi import networks_for
from host_sim.kit.leftovers import leftovers


def test_it_writes_the_same_bytes_every_time_in_the_language_of_the_locale(
    kit, tmp_path, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "de_DE")
    folder = tmp_path / "neu" / "bausatz"
    assert main(["kit", "--board", "markers", "-o", str(folder)]) == 0
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == kit("markers", "de").files


def refusal(capsys, *arguments):
    assert main(["kit", *map(str, arguments)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    return err


def test_a_file_is_no_folder(tmp_path, capsys):
    (tmp_path / "kit").write_text("mine")
    assert "needs a folder" in refusal(capsys, "-o", tmp_path / "kit")
    assert (tmp_path / "kit").read_text() == "mine"


def test_nothing_is_written_if_one_file_cannot_be(tmp_path, capsys):
    (tmp_path / "pins.md").mkdir()
    assert "pins.md: cannot write" in refusal(capsys, "--board", "markers", "-o", tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["pins.md"]


def test_a_board_too_large_to_print_is_refused(tmp_path, capsys):
    chain = [{"kind": "matrix", "columns": 16, "rows": 16, "pitch_mm": 1000}]
    (tmp_path / "huge.json").write_text(json.dumps({"extends": "panel", "chain": chain}))
    cause = refusal(capsys, "--board", tmp_path / "huge.json", "-o", tmp_path / "kit")
    assert "huge.json: a part of" in cause
    assert not (tmp_path / "kit").exists()


def test_it_never_writes_over_its_profile(tmp_path, capsys):
    (tmp_path / "parts.md").write_text('{"extends": "markers"}')
    assert "reads it" in refusal(capsys, "--board", tmp_path / "parts.md", "-o", tmp_path)
    assert {path.read_text() for path in tmp_path.iterdir()} == {'{"extends": "markers"}'}


def test_errors_are_german_too(tmp_path, capsys):
    assert "mit Handys" in refusal(capsys, "--wifi", "new", "--lang", "de", "-o", tmp_path)


def test_the_boards_password_is_on_its_join_card_and_nowhere_else(tmp_path, capsys):
    board = tmp_path / "den.json"
    board.write_text('{"extends": "panel", "pads": null, "phones": true}')
    assert main(["kit", "--board", str(board), "-o", str(tmp_path)]) == 0
    password = networks_for(load_profile(str(board)))[0].password
    private = [tmp_path / "kit.pdf", *data_folder().glob("wifi/*")]
    assert [path.stat().st_mode & 0o777 for path in private] == [0o600, 0o600]
    pages = pypdfium2.PdfDocument(tmp_path / "kit.pdf")
    assert sum(password in page.get_textpage().get_text_range() for page in pages) == 1
    assert not any(password.encode() in path.read_bytes() for path in tmp_path.iterdir())
    assert password not in "".join(capsys.readouterr())


def test_a_refused_kit_leaves_the_stored_network(tmp_path, capsys):
    assert main(["kit", "--board", "phones", "-o", str(tmp_path / "kit")]) == 0
    before = networks_for(load_profile("phones"))
    capsys.readouterr()
    chain = [{"kind": "matrix", "columns": 16, "rows": 16, "pitch_mm": 1000}]
    huge = tmp_path / "phones.json"
    huge.write_text(json.dumps({"extends": "phones", "chain": chain}))
    assert "a part of" in refusal(capsys, "--board", huge, "--wifi", "new", "-o", tmp_path / "kit")
    (tmp_path / "pins.md").mkdir()
    assert "cannot write" in refusal(capsys, "--board", "phones", "--wifi", "new", "-o", tmp_path)
    assert networks_for(load_profile("phones")) == before


def test_it_replaces_an_earlier_kit_whole_and_nothing_else(kit, tmp_path):
    earlier = kit("simple", "en").files
    mine = {
        "notes.txt": b"mine",
        "reststrom (copy).svg": earlier["reststrom.svg"],
        "light-grid-1-1.stl": b"solid mine",
        "traffic-lights.svg": b"<svg>drawn anew</svg>",
    }
    for name, content in (earlier | mine).items():
        (tmp_path / name).write_bytes(content)
    assert main(["kit", "--board", "markers", "-o", str(tmp_path)]) == 0
    found = {path.name: path.read_bytes() for path in tmp_path.iterdir()}
    assert found == kit("markers", "en").files | mine


@pytest.mark.parametrize("board", shipped_names())
def test_each_file_that_only_some_kits_have_is_known_as_a_kits(kit, tmp_path, board):
    in_all = set.intersection(*(set(kit(name, "en").files) for name in shipped_names()))
    files = kit(board, "en").files
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    assert {path.name for path in leftovers(tmp_path, in_all)} == files.keys() - in_all
