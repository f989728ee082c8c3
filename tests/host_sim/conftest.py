"""What all tests of the desktop side share."""

import pytest


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test may touch the games that its user keeps."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("LIGHTBOARD_DATA", str(folder))
    return folder
