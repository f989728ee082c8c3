"""`lightboard sim --headless --phones` on loopback, with `websockets` as the client."""

import http.client
import json
import subprocess
import sys
from contextlib import closing, contextmanager

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from host_sim import cli
from host_sim.device.image.page import phone_page


@contextmanager
def party(*more):
    """The address that it prints, and then the lines that follow."""
    command = [sys.executable, "-m", "host_sim", "sim", "--headless", "--phones", "127.0.0.1:0"]
    with subprocess.Popen([*command, "--json", *more], stdout=subprocess.PIPE, text=True) as sim:
        try:
            lines = [json.loads(sim.stdout.readline()).removeprefix("http://").rstrip("/")]
            yield lines
        finally:
            sim.terminate()
        lines += [json.loads(line) for line in sim.stdout]
    assert sim.returncode == 0


def until(phone, state, condition):
    while not condition(state):
        state |= json.loads(phone.recv(60))


def seated(phone, seat, token=""):
    phone.send(json.dumps({"token": token}))
    phone.send(json.dumps({"take": seat}))
    until(phone, state := {"token": token}, lambda it: it["token"] and it.get("seat") == seat)
    return state


def tap(phone, state, *labels):
    for label in labels:

        def keys(state, label=label):
            return next((it["keys"] for it in state["offers"] if it["label"]["id"] == label), [])

        until(phone, state, keys)
        phone.send(json.dumps({"keys": keys(state), "screen": state["screen"]}))


@pytest.mark.parametrize("runtime", ["cpython", "micropython"])
def test_a_phone_gets_the_page_and_plays_a_round(runtime):
    with party("--board", "phones", "--runtime", runtime) as lines:
        with closing(http.client.HTTPConnection(lines[0], timeout=60)) as browser:
            browser.request("GET", "/")
            assert browser.getresponse().read() == phone_page()
        url = f"ws://{lines[0]}/ws"
        with pytest.raises(InvalidStatus, match="403"):
            connect(url, origin="http://other.example", proxy=None)
        with connect(url, origin=f"http://{lines[0]}", proxy=None) as phone:
            state = seated(phone, 2)
            tap(phone, state, "do.play", "colour.red", "do.confirm", "do.skip")
            assert phone.ping().wait(60)
    assert lines[1]["rounds"] == 1


def test_tokens_do_not_follow_from_the_seed_and_are_kept_with_the_flash(tmp_path):
    tokens = []
    for flash, has_token in (("a", False), ("b", False), ("b", True)):
        with (
            party("--seed", "1", "--flash", tmp_path / flash) as lines,
            connect(f"ws://{lines[0]}/ws", proxy=None) as phone,
        ):
            tokens.append(seated(phone, 1, tokens[-1] if has_token else "")["token"])
    assert tokens[0] != tokens[1] == tokens[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--board", "phones"], "add --phones"),
        (["--headless", "--phones", "127.0.0.1:0", "--record-keys", "keys"], "cannot record"),
    ],
)
def test_a_run_that_could_not_do_its_job_is_refused(arguments, cause, capsys):
    assert cli.main(["sim", *arguments]) == 2
    assert cause in capsys.readouterr().err
