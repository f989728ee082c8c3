"""The kits in docs/kits are what the code makes today. If not, run `make kits`."""

import io

import pdfplumber
import pytest
import trimesh

from host_sim.core.profile.loading import shipped_names
from host_sim.core.words.catalogue import languages
from tools.kits import FOLDER, kept

KITS = [(board, lang) for board in shipped_names() for lang in languages()]


def substance(name, data):
    """What stays the same with another version of zlib, reportlab or manifold3d."""
    if name.endswith(".stl"):
        solid = trimesh.load(io.BytesIO(data), "stl")
        return solid.bounds.round(2).tolist(), round(solid.volume)
    if name.endswith(".pdf"):
        with pdfplumber.open(io.BytesIO(data)) as pdf:
            pages = [page.page_obj for page in pdf.pages]
            (cover,) = pages[0].resources["XObject"].values()
            streams = [cover, *(stream for page in pages for stream in page.contents)]
            return [hash(pdfplumber.utils.resolve(stream).get_data()) for stream in streams]
    return data.replace(b"\r\n", b"\n")


@pytest.mark.parametrize(("board", "lang"), KITS)
def test_none_is_stale(kit, board, lang):
    for name in kept(board, lang):
        stored = (FOLDER / f"{board}-{lang}" / name).read_bytes()
        same = substance(name, stored) == substance(name, kit(board, lang).files[name])
        assert same, f"{name} is stale: run make kits"


def test_nothing_else_is_there():
    wanted = {
        FOLDER / f"{board}-{lang}" / name for board, lang in KITS for name in kept(board, lang)
    }
    assert set(FOLDER.glob("*/[!.]*")) == wanted
