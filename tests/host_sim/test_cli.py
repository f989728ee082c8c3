"""What all commands share."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.cli import main
from host_sim.core import shipped
from host_sim.core.profile import load_profile, loading
from host_sim.device.image import bundle
from tests.boards import DUEL, DUEL_WON

COMMANDS = ["sim", "replay", "advise", "lab", "deploy", "pull", "uf2", "kit", "web"]


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_has_an_example(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert f"example:\n  {' '.join(['lightboard', *command])}" in capsys.readouterr().out


@pytest.mark.parametrize("words", [["repaly"], ["replay"], ["sim", "--nonsense"]])
def test_a_wrong_command_line_gets_one_line(words, capsys):
    assert main(words) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def without(libraries, *words):
    code = f"import sys; sys.modules.update(dict.fromkeys({libraries}))\n"
    code += f"from host_sim.cli import main; sys.exit(main({list(words)}))"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)


EXTRAS = ["numpy", "numba", "matplotlib", "reportlab", "schemdraw", "rattler", "PIL"]
EXTRAS += ["manifold3d", "pygame", "mpy_cross"]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_needs_no_extra(command):
    assert without(EXTRAS, command, "--help").returncode == 0


@pytest.mark.parametrize("command", ["lab", "kit"])
def test_a_command_that_lacks_its_extra_says_what_to_install(command, tmp_path):
    result = without(EXTRAS, command, "-o", str(tmp_path / "out.html"))
    assert (result.returncode, f'pip install ".[{command}]"' in result.stderr) == (2, True)


def test_replay_does_not_wait_for_what_reads_profiles_or_writes_numbers(tmp_path):
    (game := tmp_path / "game.txt").write_text(DUEL_WON)
    assert "Player 1 wins" in without(["pydantic", "babel", *EXTRAS], "replay", str(game)).stdout


def test_without_a_window_or_a_compiler_the_rest_works(tmp_path):
    (game := tmp_path / "game.txt").write_text(DUEL_WON)
    played = without(EXTRAS, "sim", "--play", str(game), "--json")
    assert (played.returncode, '"winners": [1]' in played.stdout) == (0, True)
    assert 'pip install ".[window]"' in played.stderr
    assert without(EXTRAS, "replay", str(game)).returncode == 0
    refused = without(EXTRAS, "sim", "--headless", "--runtime", "micropython")
    assert (refused.returncode, "pip install" in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("language", "words", "complaint"),
    [
        ("de", "uf2 --base nowhere -o x", "nowhere: Datei oder"),
        ("en", "pull --flash . x --lang de", "keine vollständige Flash-Datei"),
        ("en", "sim --seed x --lang=de", "(siehe lightboard sim --help)"),
        ("de", "sim --lang en --png nowhere/x", "its folder is missing"),
    ],
)
def test_errors_are_told_in_the_users_language(language, words, complaint, monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", language)
    assert main(words.split()) == 2
    assert complaint in capsys.readouterr().err


def test_wildcards_are_expanded_for_inputs_alone(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("games [old]").mkdir()
    for name, text in {"b.txt": DUEL, "a.txt": DUEL_WON, "._a.txt": "\0\5"}.items():
        Path("games [old]", name).write_text(text)
    assert main(["replay", "--json", "games [old]/*.txt"]) == 0
    assert ['"over": true' in line for line in capsys.readouterr().out.splitlines()] == [
        True,
        False,
    ]

    assert main(["sim", "--headless", "--play", "*/a.t?t", "--lamps", "games [old]/b*"]) == 0
    assert Path("games [old]/b.txt").read_text() == DUEL
    assert main(["sim", "--headless", "--play", "*/*.txt"]) == 2
    assert "this fits 2 files, and --play takes one" in capsys.readouterr().err
    assert main(["replay", "*.none"]) == 2
    assert "*.none: No such file" in capsys.readouterr().err


def test_the_files_that_macos_leaves_beside_others_are_ignored(tmp_path, monkeypatch):
    expected = set(bundle.bundle(load_profile("panel"))), loading.shipped_names()
    for name in ("PACKAGE", "TABLES", "BOARDS"):
        folder = shutil.copytree(getattr(shipped, name), tmp_path / name)
        for path in list(folder.rglob("*")):
            path.with_name(f"._{path.name}").write_bytes(b"\0\5\x16\7\0\2\0\0Mac OS X\xff")
        monkeypatch.setattr(shipped, name, folder)
    monkeypatch.setattr(loading, "BOARDS", shipped.BOARDS)
    assert (set(bundle.bundle(load_profile("panel"))), loading.shipped_names()) == expected
