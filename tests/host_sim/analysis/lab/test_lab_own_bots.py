"""A designer's own bot: it plays, and its mistakes are told in one line."""

import re
from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[4] / "docs" / "lab.md"


def test_the_manuals_example_plays_and_beats_random(lab):
    example = re.search(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    Path("mine.py").write_text(example[1])
    _, result = lab.figures("--cars", "2", "--bots", "mine.py,random", "--games", "60")
    assert result["wins_by_bot"]["mine.py:Hasty"]["low"] > 0.5


def test_it_may_print_and_use_pythons_random_on_any_number_of_cores(lab):
    lab.write_bot("""
        print("loading")
        def pick(self, view):
            import random
            print("thinking")
            yield None
            yield random.choice(view.game.legal_picks(view.player))
    """)
    words = ("reststrom", "--bots", "mine.py:Mine,random", "--games", "50")
    assert lab.figures(*words) == lab.figures(*words, "--jobs", "2")


def test_it_cannot_change_the_game(lab):
    lab.write_bot("""
        def pick(self, view):
            view.game.scores[view.player] = 99
            return next(super().pick(view))
    """)
    (cheat,) = lab.figures("reststrom", "--bots", "mine.py,random")
    (honest,) = lab.figures("reststrom", "--bots", "random")
    assert cheat["games_by_length"] == honest["games_by_length"]


def test_an_endless_game_is_stopped_and_reported(lab):
    lab.write_bot("def pick(self, view): return view.game.legal_picks(view.player)[0]")
    (result,) = lab.figures("reststrom", "--bots", "mine.py", "--games", "5")
    assert result["endings"]["stopped unfinished"]["value"] == 1
    assert result["verdict"] == "Not with these bots: many wins are shared."


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("def pick(self, view): 1 / 0", "line 4: ZeroDivisionError: division by zero (in game 1,"),
        ("def pick(self, view): raise SystemExit", "mine.py, line 4: SystemExit (in game 1,"),
        ("def pick(self, view): pass", "mine.py:Mine: pick() chose None in game 1, round 1"),
        ("def pick(self, view): yield None", "pick() chose None"),
        ("def pick(self, view): return 'B4'", "legal choices are 17 (B1 red), 33 (B1 green),"),
        ("def move(self, view): return 25", "move() chose 25 in game 1, round 1, but the legal"),
        ("def __init__(self): pass", "mine.py: TypeError: Mine.__init__() takes 1"),
        ("def pick(self, view)", "mine.py, line 4: SyntaxError: expected ':'"),
        ("import nothing_of_the_kind", "mine.py, line 4: ModuleNotFoundError"),
    ],
)
def test_a_mistake_is_one_line(lab, body, message):
    lab.write_bot(body)
    assert message in lab.refusal("--bots", "mine.py,random")


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("raise ValueError('two\\nlines')", "line 4: ValueError: two\\nlines (in game 1, round 1)"),
        ("__import__('os')._exit(1)", "a process of the lab ended in mid-game"),
    ],
)
def test_a_mistake_on_another_core_ends_a_long_run_at_once(lab, body, message):
    lab.write_bot(f"def pick(self, view): {body}")
    assert message in lab.refusal("--bots", "mine.py,random", "--jobs", "2", "--games", "10000000")


def test_the_class_must_be_clear(lab):
    Path("none.py").write_text("from lightboard.bots import Bot")
    Path("two.py").write_text("from lightboard.bots import Bot\nclass A(Bot): ...\nclass B(A): ...")
    assert "no class here derives from" in lab.refusal("--bots", "none.py")
    assert "several bots: use two.py:A, two.py:B" in lab.refusal("--bots", "two.py")
    assert "no bot is called 'C'" in lab.refusal("--bots", "two.py:C")


def test_two_files_of_one_name_are_not_mixed_up(lab):
    Path("old").mkdir()
    lab.write_bot("pass")
    lab.write_bot("pass", file="old/mine.py")
    assert "both be called mine.py:Mine" in lab.refusal("--bots", "mine.py,old/mine.py")


def test_the_report_never_replaces_a_bot(lab):
    lab.write_bot("pass")
    assert "this command reads it" in lab.refusal("--bots", "mine.py", "-o", "mine.py")
    Path("its_parts.py").write_text("SPITE = 3")
    lab.write_bot("import its_parts", file="other.py")
    assert "this command reads it" in lab.refusal("--bots", "other.py", "--csv", "its_parts.py")
