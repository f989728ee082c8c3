"""`lightboard kit` writes a whole kit or nothing."""

import json

import pypdfium2

from host_sim.cli import main
from host_sim.profile import load_profile
from host_sim.profile.wifi import wifi_for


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
    password = wifi_for(load_profile(str(board))).password
    assert main(["kit", "--board", str(board), "-o", str(tmp_path)]) == 0
    pages = pypdfium2.PdfDocument(tmp_path / "kit.pdf")
    assert sum(password in page.get_textpage().get_text_range() for page in pages) == 1
    assert not any(password.encode() in path.read_bytes() for path in tmp_path.iterdir())
    assert password not in "".join(capsys.readouterr())
