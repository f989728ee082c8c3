"""docs/profiles.md names every key and lamp, and its example loads."""

import re
from pathlib import Path

from host_sim.profile import Profile, lamps, load_profile, model, parts

MANUAL = (Path(__file__).parents[3] / "docs/profiles.md").read_text(encoding="utf-8")


def test_the_example_is_a_profile(tmp_path):
    path = tmp_path / "kitchen.json"
    path.write_text(re.search(r"```json\n(.*?)```", MANUAL, re.S)[1])
    profile = load_profile(str(path))
    assert (profile.seats, profile.wire_places[15], profile.side_mm) == ([1, 3], 0, 192)


def test_every_key_is_in_a_table():
    listed = set(re.findall(r"`(\w+)`", "".join(re.findall(r"^\|[^|]*", MANUAL, re.M))))
    sections = Profile, model.Pixels, model.Pads, parts.Matrix, parts.Ring, parts.Stick
    assert listed == {"extends", *(key for section in sections for key in section.model_fields)}


def test_every_lamp_is_listed_with_its_group_and_pips():
    def kind(name):
        return re.sub(r" ?([A-D][1-4]+|[1-4][A-D]*|N)$", "", name)

    groups = {
        "always": lamps.REQUIRED,
        "city": lamps.CITY,
        "halves": lamps.HALVES,
        "sticks": lamps.STICKS,
    }
    rows = re.findall(rf"^\| ({'|'.join(groups)}) \| `([^`]+)`[^|]*\| (\d+) \|", MANUAL, re.M)
    assert {(group, kind(name), int(pips)) for group, name, pips in rows} == {
        (title, kind(name), pips) for title, group in groups.items() for name, pips in group.items()
    }
