"""How an output takes the place of what was there."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from host_sim.core.files.output import whole_file, write_whole


def test_a_link_and_a_private_mode_are_kept(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(mode=0o600)
    link.symlink_to(real)
    write_whole({link: b"new"})
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (
        True,
        b"new",
        0o600,
    )


def test_a_private_file_is_the_owners_from_the_start_whatever_was_there(tmp_path):
    (path := tmp_path / "secret").touch(0o644)
    with whole_file(path, private=True):
        (draft,) = tmp_path.glob(".*")
        assert draft.stat().st_mode & 0o777 == 0o600
    assert path.stat().st_mode & 0o777 == 0o600


def test_so_is_one_that_a_shell_has_opened_as_standard_output(tmp_path):
    code = (
        "from host_sim.core.files.output import Path, write_whole\n"
        "write_whole(files := {Path('/dev/stdout'): b'secret'}, private=files)"
    )
    with (path := tmp_path / "out").open("w") as out:
        subprocess.run([sys.executable, "-c", code], stdout=out, check=True)
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"secret", 0o600)


def test_ctrl_c_leaves_no_trace(tmp_path):
    def interrupted():
        with whole_file(tmp_path / "file") as file:
            file.write(b"half")
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        interrupted()
    assert list(tmp_path.iterdir()) == []


def test_a_new_file_follows_the_umask(tmp_path):
    (tmp_path / "usual").touch()
    write_whole({tmp_path / "new": b""})
    assert (tmp_path / "new").stat().st_mode == (tmp_path / "usual").stat().st_mode


def test_a_pipe_is_written_directly(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with open(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole({pipe: b"through"})
        assert (reader.read(), pipe.is_fifo()) == (b"through", True)


def test_standard_output_that_goes_to_a_file_keeps_all_that_is_sent_there(tmp_path):
    command = ["-m", "host_sim", "sim", "--headless", "--json", "--lamps", "/dev/stdout"]
    with Path(tmp_path, "log").open("w") as log:
        subprocess.run([sys.executable, *command], stdout=log, check=True)
    *lamps, result = Path(tmp_path, "log").read_text().splitlines()
    assert (bool(lamps), result) == (True, "null")
