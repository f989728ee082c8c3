"""Reading a record that a test has just written."""

import pytest

from host_sim.analysis.records.reader import load_record
from host_sim.core.errors import InputError


@pytest.fixture
def read(tmp_path):
    """Loads text or bytes from a file."""

    def read(content):
        path = tmp_path / "game.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_record(str(path))

    return read


@pytest.fixture
def refusal(read, tmp_path):
    """What is said of a bad file, after its name."""

    def refusal(content):
        with pytest.raises(InputError) as caught:
            read(content)
        name, _, cause = str(caught.value).partition("game.txt: ")
        assert name.startswith(str(tmp_path))
        return cause

    return refusal
