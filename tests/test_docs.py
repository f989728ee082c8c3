"""The manual's links lead somewhere, and its examples run."""

import re
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    names = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
    return {*names, *(f"{name}-1" for name in names if names.count(name) > 1)}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists_and_the_readme_lists_the_page(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)
    assert page.name == "README.md" or page.name in (ROOT / "README.md").read_text()


def test_the_examples_of_testing_firmware_pass(pytester):
    """A block that begins with a file's name is that file, or a change to it."""
    shutil.copytree(ROOT / "firmware", pytester.path / "my-firmware")
    page = (ROOT / "docs" / "testing.md").read_text()
    for kind, name, text in re.findall(r"```(python|diff)\n\S+ (\S+)\n(.*?)```", page, re.DOTALL):
        path = pytester.path / name
        if kind == "diff":
            lines = text.splitlines(keepends=True)
            old, new = ("".join(it[1:] for it in lines if it[0] != other) for other in "+-")
            assert path.read_text().count(old) == 1
            text = path.read_text().replace(old, new)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
    pytester.runpytest_subprocess().assert_outcomes(passed=4)
