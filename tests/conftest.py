"""Settings and fixtures for all tests."""

import pytest
from hypothesis import settings

from tests.tabletop import BUILDS, sound_board

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_and_no_screen(monkeypatch, tmp_path_factory):
    monkeypatch.setenv("LIGHTBOARD_DATA", str(tmp_path_factory.mktemp("data")))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")


@pytest.fixture(params=BUILDS)
def table(request):
    with sound_board(request.param) as table:
        yield table


@pytest.fixture
def panel():
    with sound_board("panel") as table:
        yield table


@pytest.fixture
def markers():
    with sound_board("markers") as table:
        yield table


def pytest_addoption(parser):
    parser.addoption("--golden", action="store_true", help="rewrite the golden pictures")
