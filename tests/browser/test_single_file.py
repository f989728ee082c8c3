"""What `lightboard web` writes, opened from file:// with the network off."""

import io
import json
import re
from functools import partial

import pytest
from PIL import Image
from playwright.sync_api import expect

from host_sim.cli import main
from host_sim.core.profile import load_profile
from host_sim.simulator.pico import VirtualPico
from host_sim.simulator.pico.cpython_runtime import CPythonRuntime
from host_sim.views.web.single_file import as_in_a_browser
from tests.boards import DUEL_WON
from tests.browser.referee import agrees, replayed
from tests.browser.screen import ON_ITS_SIDE, UPRIGHT
from tests.test_released import BROWSER, each

SEED = 7
ONCE_KEPT = """async (text) => {
  for (let tries = 0; tries < 600 && !localStorage["lightboard.saves"].includes(text); tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  return localStorage["lightboard.saves"];
}"""
# Notes each frame and each message with its virtual time, and lets that time run fast.
SPY = """
Object.defineProperty(window, "pico", { set(pico) {
    const { hear } = pico.python, run = pico.run.bind(pico);
    window.noted = { frames: [], heard: [] };
    pico.watchers.push((us, hex) => noted.frames.push([us, hex]));
    pico.python.hear = (...what) => (noted.heard.push([pico.nowUs, ...what]), hear(...what));
    pico.run = () => [1, 2, 3].forEach(() => run(100));
}});
"""
# Stands in for an audio device, which the computer that runs the tests may lack.
RECORDER = """
window.AudioContext = class extends OfflineAudioContext {
    constructor() { super(1, 22050, 22050); window.recorder = this; }
    get state() { return "running"; }
};
"""


@pytest.fixture(scope="module")
def file(tmp_path_factory):
    path = tmp_path_factory.mktemp("web") / "lightboard.html"
    assert main(["web", "--seed", str(SEED), "-o", str(path)]) == 0
    return path


def without_radio(hardware, *build):
    hardware.radio.wifi = None
    return CPythonRuntime(hardware, *build)


def simulated(heard, until_us):
    """The simulator's frames for the same messages at the same times."""
    profile, frames, guests = as_in_a_browser(load_profile("panel")), [], {}
    with VirtualPico(profile, seed=SEED, runtime=without_radio) as pico:
        pico.leds.watchers.append(lambda us, data: frames.append([us, data.hex()]))
        pico.run((heard[0][0] - 1) / 1000)
        board = pico.runtime._main["board"]

        def step_and_take_the_news(step=board.step):
            ms = step()
            for guest in guests.values():
                list(iter(partial(board.party.news, guest), None))
            return ms

        board.step = step_and_take_the_news
        for us, number, message in heard:
            pico.run((us - 1 - pico.now_us) / 1000)
            guests[number] = guests.get(number) or board.party.join()
            board.party.hear(guests[number], message)
        pico.run((until_us - pico.now_us) / 1000)
        assert pico.console() == ""
    return frames


def test_both_games_are_played_saved_and_drawn_as_in_the_simulator(
    screens, file, tmp_path, capsys, monkeypatch
):
    screen = screens(file.as_uri(), script=SPY)
    for level in ("medium", "hard"):
        screen.tap("seats.bot-3")
        screen.shows(level)
    screen.tap("do.play")
    screen.begin_playing(1)
    duel = screen.ending()
    screen.tap("do.menu")
    screen.choose("setting-C2")
    screen.seat(2, "person")
    screen.seat(3, "empty")
    screen.tap("do.play")
    screen.begin_playing(2)
    race = screen.ending()

    with screen.page.expect_download() as download:
        screen.tap("more", "page.save-games")
    download.value.save_as(tmp_path / "games.txt")
    first, second = replayed(tmp_path / "games.txt", capsys)
    assert agrees(first, duel, (1, 3))
    assert agrees(second, race, (1, 2, 4))
    assert "hard" in (tmp_path / "games.txt").read_text()

    noted = screen.page.evaluate("JSON.stringify(noted)")
    frames, heard = json.loads(noted).values()
    for name in ("ERASE_US", "PAGE_US"):  # a browser has no flash chip to wait for
        monkeypatch.setattr(f"host_sim.simulator.pico.hardware.{name}", 0)
    assert len(frames) > 1000
    own = simulated([it for it in heard if it[0] < frames[-1][0]], frames[-1][0])
    assert [one[0] for one, other in zip(own, frames, strict=True) if one != other] == []


def test_the_cover_hides_a_pick_and_the_game_outlasts_a_reload(screens, file):
    screen = screens(file.as_uri(), script=SPY)
    screen.seat(3, "person")
    screen.tap("who-3")
    screen.type("name-3", "Mia")
    screen.tap("save-names", "do.play", "page.it-is-me", "chip-orange", "do.confirm")
    screen.shows("Pass the device to 3Mia")
    assert "orange" not in screen.page.inner_html("main")
    screen.tap("page.it-is-me")
    expect(screen.page.locator("[aria-pressed=true]")).to_have_count(0)
    screen.tap("chip-red", "do.confirm")
    screen.shows("Everyone look now")
    assert "red" not in screen.page.inner_text("main").split()
    screen.tap("page.reveal")
    screen.shows("played orange, and 3Mia")
    screen.page.reload()
    screen.shows("played orange, and 3Mia")
    expect(screen["page.it-is-me"]).to_be_visible()


def test_real_fingers_and_a_browser_that_lets_the_game_down(screens, file):
    stored = json.dumps(json.dumps({"game-1.txt": "no game\n"}))
    # Chromium may lose a file's storage on reload if a script touches it before the page's own do.
    script = f"""const get = Storage.prototype.getItem;
        Storage.prototype.getItem = function (key) {{
            return get.call(this, key) ?? (key === "lightboard.saves" ? {stored} : null);
        }}"""
    screen = screens(file.as_uri(), script=script)
    page = screen.page
    screen.shows("was damaged")
    assert not re.search("flash|self-test", page.inner_text("main"), re.IGNORECASE)
    assert "open it in a web browser" in page.locator("noscript").text_content()

    screen.tap("rules")
    page.go_back()
    expect(screen["dialog-rules"]).to_have_count(0)
    screen.tap("rules")
    screen.double_tap("do.back")  # Play lies beneath it
    screen.choose("setting-C3")
    screen.tap("mode.counter", "do.count-up")
    screen.double_tap("do.count-up")
    screen.tap("do.count-black")
    screen.shows("overload 4")
    page.reload()
    screen.shows("overload 4")

    screen.tap("more", "do.menu", "setting-B2")
    screen.seat(3, "person")
    screen.tap("do.play", "page.it-is-me", "chip-red")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.evaluate("Storage.prototype.setItem = () => { throw new Error('full'); }; 0")
    screen.tap("page.it-is-me", "do.confirm", "page.it-is-me", "chip-green", "do.confirm")
    screen.tap("page.reveal")
    screen.shows("This browser cannot save")


@each(BROWSER)
def test_what_a_release_kept_in_the_browser_opens_whole(screens, file, path, tmp_path, capsys):
    screen = screens(file.as_uri(), script=f"Object.assign(localStorage, {path.read_text()})")
    screen.shows("played orange, and 3Seat")
    with screen.page.expect_download() as download:
        screen.tap("more", "page.save-games")
    download.value.save_as(tmp_path / "games.txt")
    finished, begun = replayed(tmp_path / "games.txt", capsys)
    assert (finished["rounds"], finished["winners"], begun["rounds"]) == (14, [1], 1)
    released = json.loads(json.loads(path.read_text())["lightboard.saves"])
    kept = json.loads(screen.page.evaluate("localStorage['lightboard.saves']"))
    settings = [json.loads(files["settings.json"]) for files in (released, kept)]
    assert settings[0].items() <= settings[1].items()


@pytest.mark.parametrize(("bundles", "first"), [(30, 1), (320, 121)])
def test_the_browser_keeps_every_game_until_it_holds_a_flashful(screens, file, bundles, first):
    saves = {
        f"history-{k}.txt": "".join(
            f"\n# game {n}\n{DUEL_WON}# end {n}\n" for n in range(10 * k + 1, 10 * k + 11)
        )
        for k in range(bundles)
    }
    saves |= {f"game-{10 * bundles + 1}.txt": DUEL_WON, "settings.json": '{"showing": "game"}'}
    stored = json.dumps(json.dumps(saves))
    screen = screens(file.as_uri(), script=f"localStorage['lightboard.saves'] ??= {stored}")
    screen.tap("do.rematch")
    kept = screen.page.evaluate(ONCE_KEPT, f"# end {10 * bundles + 1}")
    numbers = sorted(map(int, re.findall(r"# end (\d+)", kept)))
    assert numbers == list(range(first, 10 * bundles + 2))


def test_the_lamps_shine_on_the_games_own_sheet(screens, file):
    screen = screens(file.as_uri())
    sheet = "async () => (await fetch(document.querySelector('img').src)).text()"
    expect(screen["do.play"]).to_be_visible()
    assert "TRAFFIC LIGHTS" in screen.page.evaluate(sheet)
    screen.tap("do.play", "chip-red")
    assert "RESTSTROM" in screen.page.evaluate(sheet)
    board = Image.open(io.BytesIO(screen.page.locator("aside").screenshot())).convert("RGB")
    # No ink of the sheet is as bright a blue as seat 1's lamps.
    assert any(blue > max(220, red + 90) for _, (red, _, blue) in board.getcolors(1 << 24))


@pytest.mark.parametrize(("lang", "size"), [("de", UPRIGHT), ("en", ON_ITS_SIDE)])
def test_its_own_screens_are_accessible_and_work_by_keyboard(screens, file, lang, size):
    screen = screens(file.as_uri(), lang=lang, size=size, by_keyboard=True)
    for taps, element in (
        ("setting-C2 seats.role-2", "who-2"),
        ("do.play", "page.it-is-me"),
        ("page.it-is-me crossing-B2", "city"),
        ("more", "page.save-games"),
    ):
        screen.tap(*taps.split())
        screen.audit(element)


def test_the_buzzer_is_heard_after_the_first_tap(file, screens):
    page = screens(file.as_uri(), script=RECORDER).page
    switch = page.get_by_role("button", name=re.compile("^Sound: "))
    expect(switch).to_contain_text("on")
    assert page.evaluate("window.recorder") is None
    for value in ("off", "on"):
        switch.click()
        expect(switch).to_contain_text(value)
    samples = page.evaluate("async () => [...(await recorder.startRendering()).getChannelData(0)]")
    assert max(samples) > 0.01 > max(samples[-100:])
