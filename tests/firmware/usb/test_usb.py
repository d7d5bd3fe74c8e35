"""USB buttons, from the bytes that the kernel would give to what the panel shows."""

import random
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

if sys.platform != "linux":
    pytest.skip("evdev is Linux's", allow_module_level=True)

from firmware.loop.workers import ThreadWorker
from firmware.usb.device import AXIS, DROPPED, KEY, REPEAT, SYNC
from firmware.usb.reader import UsbReader
from letterbox.box.input.buttons import HOLD_MS
from letterbox.box.input.usb_keys import Listening
from letterbox.config.config_file import read_config
from letterbox.controls import MENU, READY, TILT, TIME
from letterbox.games.glass import MINUTE, SECOND
from tests.helpers import THREE_BUTTONS
from tests.install.guest import CHECKOUT
from tests.usb import BACKSPACE, BUZZ, CODES, ENCODER, ENTER, KEYBOARD, Sockets
from tools.soak.monkey import Monkey

A, B, C, D, *SEATS = range(0x120, 0x12C)
RED_BUTTONS = (0x2C0, 0x2C5, 0x2CA, 0x2CF)


@pytest.fixture
def usb(tmp_path, monkeypatch):
    sockets = Sockets(tmp_path, monkeypatch)
    sockets.switch_on(THREE_BUTTONS)
    yield sockets
    sockets.box.daemon.close()


def ask(box, skip=0):
    box.choose("Menu", "More", "For the maker", "USB buttons")
    if box.showing("Set up more"):
        box.tap(READY)
    box.tap(*[MENU] * skip)


def done(box):
    box.tap(TIME, TIME, TIME)
    box.choose("Carry on")
    assert box.reads("Choose a game")


@pytest.fixture
def pad(usb):
    pad = usb.plug_in(ENCODER)
    ask(usb.box)
    pad.tap(A, B, C, D, *SEATS[:3])
    done(usb.box)
    return pad


@pytest.fixture
def keyboard(usb):
    keyboard = usb.plug_in(KEYBOARD)
    ask(usb.box)
    keyboard.tap(ENTER)
    usb.box.tap(MENU, MENU, MENU)
    keyboard.type("a")  # for seat 1
    done(usb.box)
    return keyboard


def test_each_button_is_asked_for_by_name_and_then_plays(usb):
    box, pad = usb.box, usb.plug_in(ENCODER)
    ask(box)
    for name, code in zip(
        ("READY", "TIME", "MENU", "PREVIOUS", "Seat 1"), range(A, 999), strict=False
    ):
        assert box.reads("Press the USB button for", name)
        pad.tap(code)
    box.wait(SECOND)
    pad.tap(A, SEATS[0])  # they have their jobs
    assert box.reads("Seat 2")
    pad.tap(C, SEATS[1], B)  # skip seat 2, set up seat 3, and end
    assert box.reads("Saved", "6 buttons set up")
    box = usb.switch_on(THREE_BUTTONS)
    pad.tap(C, C, D, SEATS[1], A)
    assert box.reads("3 players")
    pad.tap(A, A, B, A)
    assert (box.saved()["game"], box.saved()["phase"], box.presses) == ("victory", "study", 0)


def test_a_box_that_has_set_up_none_opens_none_and_has_no_thread(usb):
    keyboard = usb.plug_in(KEYBOARD)
    usb.box.start("anagrams")
    usb.box.tap(READY)
    assert (keyboard.heard, usb.box.busy) == (False, [usb.box.saver])


def test_a_makers_keyboard_is_heard_only_while_buttons_are_asked_for_and_never_taken(usb, pad):
    keyboard = usb.plug_in(KEYBOARD, port=2)
    assert (keyboard.heard, pad.heard, pad.grabbed) == (False, True, True)
    ask(usb.box)
    assert (keyboard.heard, keyboard.grabbed) == (True, False)
    usb.box.wait(MINUTE)
    assert not keyboard.heard
    assert usb.box.reads("7 buttons set up")


def test_a_pad_is_pulled_with_menu_down_and_plugged_into_another_socket(usb, pad):
    box = usb.box
    box.start("victory")
    pad.tap(A)
    pad.send(KEY, C, 1)
    usb.pull(pad)
    box.wait(2 * HOLD_MS)
    assert (box.power_offs, box.saved()["paused"]) == (0, True)
    box.tap(READY)
    usb.plug_in(ENCODER, port=4).tap(SEATS[0])
    assert box.saved()["seat"] == 2


def test_two_encoders_that_look_alike_give_all_twelve_seats_a_button(usb):
    box, left, right = usb.box, usb.plug_in(ENCODER, 1), usb.plug_in(ENCODER, 2)
    ask(box, skip=4)
    for each in (left, right):
        each.tap(*SEATS[:6])
    assert box.reads("12 buttons set up")
    usb.pull(left)
    usb.pull(right)
    right, left = usb.plug_in(ENCODER, 2), usb.plug_in(ENCODER, 3)  # and one has moved
    box = usb.switch_on(THREE_BUTTONS)
    right.tap(SEATS[5])
    box.choose("Turn timer")
    assert box.reads("12 players")
    box.start("timer", "players=12")
    box.tap(READY)
    for seat in range(1, 13):
        assert box.saved()["seat"] == seat
        (left, right)[seat > 6].tap(SEATS[(seat - 1) % 6])


def test_an_encoder_that_has_moved_does_not_take_over_from_its_pulled_twin(usb):
    left, right = usb.plug_in(ENCODER, 1), usb.plug_in(ENCODER, 2)
    ask(usb.box, skip=4)
    left.tap(A)
    right.tap(A)
    done(usb.box)
    usb.pull(right)
    right = usb.plug_in(ENCODER, 3)
    usb.pull(left)
    right.tap(A)
    assert usb.box.daemon.box.picture().lamps == (1, 2)


def test_presses_on_two_devices_go_by_the_kernels_stamps(usb):
    box, pads = usb.box, [usb.plug_in(ENCODER, port) for port in (1, 2)]
    ask(box, skip=4)
    for pad in pads:
        pad.tap(A)
    done(box)
    box.start("snatch")
    box.tap(READY)
    box.wait(2 * SECOND)
    pads[0].write(KEY, A, 1, box.now - 3)
    pads[1].write(KEY, A, 1, box.now - 4)
    usb.stir()
    assert box.given()[-1] == ("call", 2)


def test_chatter_and_a_keys_repeats_count_once(usb, pad):
    usb.box.start("timer")
    pad.tap(A)
    for value in (1, 0, 1, 0, 1):
        pad.send(KEY, A, value, wait=2)
    for _ in range(5):
        pad.send(KEY, A, REPEAT)
    assert usb.box.saved()["seat"] == 2


def test_events_that_the_kernel_dropped_leave_nothing_held(usb, pad):
    pad.send(KEY, C, 1)
    pad.send(SYNC, DROPPED, 0)
    usb.box.wait(2 * HOLD_MS)
    assert usb.box.power_offs == 0


def test_a_stick_is_four_buttons_and_its_drift_is_none(usb):
    box, pad = usb.box, usb.plug_in(ENCODER)
    ask(box, skip=2)
    for value in (140, 110, 255, 250, 128, 0, 127):
        pad.send(AXIS, 1, value)
    assert box.reads("Seat 1")
    done(box)
    box.find("Anagrams")
    for value in (255, 128, 255, 128, 0, 128):
        pad.send(AXIS, 1, value)
    assert box.showing("V for Victory")


@pytest.mark.parametrize(("ms", "pauses"), [(8, False), (20, False), (40, True)])
def test_a_stick_that_only_flickers_does_not_pause_the_clock(usb, ms, pauses):
    box, pad = usb.box, usb.plug_in(ENCODER)
    ask(box, skip=2)
    pad.send(AXIS, 1, 255)
    pad.send(AXIS, 1, 128)
    done(box)
    box.start("timer")
    box.tap(READY)
    pad.send(AXIS, 1, 255, wait=ms)
    pad.send(AXIS, 1, 128, wait=SECOND)
    assert box.saved()["paused"] is pauses


def test_buzz_handsets_light_for_their_seats(usb):
    box, buzz = usb.box, usb.plug_in(BUZZ)
    ask(box, skip=4)
    buzz.tap(*reversed(RED_BUTTONS))
    done(box)
    box.start("timer", "players=4")
    box.tap(READY)
    box.after_the_call()
    assert buzz.lamps() == "0001"
    buzz.tap(RED_BUTTONS[3])
    assert buzz.lamps() == "0010"
    usb.pull(buzz)
    buzz = usb.plug_in(BUZZ)
    assert buzz.lamps() == "0010"
    box.busy[1].stop()
    del box.daemon._workers["usb"]
    assert buzz.lamps() == "0000"


def test_a_keyboard_types_a_word(usb, keyboard):
    usb.box.choose("Menu", "Dictionary")
    keyboard.type("Ca-tz")
    keyboard.tap(BACKSPACE, ENTER)
    assert usb.box.reads("A word", "CAT")
    keyboard.type("dog")
    keyboard.tap(ENTER)
    assert usb.box.reads("A word", "DOG")


@pytest.mark.parametrize(
    ("typed", "name"), [(" mary-ann o'Neil ", "Mary-Ann O'Neil"), ("a" * 70, "A" + "a" * 59)]
)
def test_a_keyboard_types_a_name(usb, keyboard, typed, name):
    usb.box.choose("People", "New name")
    keyboard.type(typed)
    keyboard.tap(ENTER, ENTER)
    assert [person.name for person in usb.box.daemon.box.snapshot().memory.roster.people] == [name]


def test_a_keyboard_gives_a_word_and_a_seats_letter_key_first_calls(usb, keyboard):
    usb.box.start("race", "players=2")
    keyboard.tap(ENTER, CODES["a"])
    assert (usb.box.saved()["phase"], usb.box.saved()["seat"]) == ("calling", 1)
    keyboard.type("taxa")
    assert usb.box.view().rack.spelt == "TAXA"


def test_in_a_game_a_letter_is_its_seats_button_or_nothing(usb, keyboard):
    usb.box.start("timer")
    keyboard.tap(ENTER)
    usb.box.wait(2 * SECOND)
    usb.box.tones.clear()
    keyboard.type("xyz")
    assert (usb.box.tones, usb.box.saved()["seat"]) == ([], 1)
    keyboard.tap(CODES["a"])
    assert usb.box.saved()["seat"] == 2


def test_setting_one_device_up_again_leaves_the_others(usb, pad):
    other = usb.plug_in(BUZZ, 2)
    for code in RED_BUTTONS[:2]:
        ask(usb.box)
        other.tap(code)
        usb.box.tap(TIME)
        assert usb.box.reads("8 buttons set up")
        usb.box.tap(TIME, TIME)
        usb.box.choose("Carry on")


def test_a_pad_adds_a_seat_to_itself_by_its_own_menu_and_time(usb, pad):
    box = usb.box
    ask(box)
    pad.tap(*[C] * 7)
    assert box.reads("Seat 4")
    pad.tap(SEATS[5], B)
    assert box.reads("8 buttons set up")


def test_a_double_press_and_a_stick_pushed_aslant_each_give_one_job(usb):
    pad = usb.plug_in(ENCODER)
    ask(usb.box)
    pad.tap(A, B, B, C, C)
    assert usb.box.reads("PREVIOUS")
    pad.send(AXIS, 1, 0, wait=10)
    pad.send(AXIS, 0, 0)
    assert usb.box.reads("Seat 1")


def test_the_question_is_whole_in_large_print(usb):
    usb.box.choose("Menu", "More", "Large print", "For the maker", "USB buttons")
    for text in ("Press the USB", "button for", "Skip"):
        assert any(usb.box.reads(text, "READY") or usb.box.wait(SECOND) for _ in range(12))


def test_forgotten_buttons_are_let_go(usb, pad):
    usb.box.choose("Menu", "More", "For the maker", "USB buttons", "Forget them", "Forget them?")
    assert not pad.heard
    usb.switch_on(THREE_BUTTONS)
    assert not pad.heard


def test_a_box_with_no_wired_buttons_asks_for_its_three_and_will_not_go_without(usb):
    only_usb = read_config(b"board = three-buttons\n[buttons]\nready = []\ntime = []\nmenu = []")
    box = usb.switch_on(only_usb)
    box.wait(20 * MINUTE)
    pad = usb.plug_in(ENCODER)
    pad.tap(D)  # wakes the panel
    assert box.reads("Press the USB button for", "READY")
    pad.tap(A, B, A, B)
    assert box.reads("MENU")
    usb.pull(pad)
    pad = usb.plug_in(ENCODER, port=2)
    pad.tap(C, B)
    assert box.reads("Anagrams")
    usb.pull(pad)
    box = usb.switch_on(only_usb)
    assert box.shows_alert("Plug in the USB buttons")
    usb.plug_in(ENCODER).tap(C, A)
    assert box.reads("Who is playing?")
    assert not box.shows_alert("Plug in the USB buttons")


def test_on_its_own_thread_the_reader_wakes_for_a_new_device_and_for_its_keys(usb, monkeypatch):
    pad_open, pressed = threading.Event(), threading.Event()
    reader = UsbReader(usb.root, SimpleNamespace(put=lambda key: pressed.set(), ring=list))
    watch = reader.bell.watch
    monkeypatch.setattr(reader.bell, "watch", lambda file: (watch(file), pad_open.set()))
    reader.want(Listening(to_all=True), ())
    reader.work(0)
    worker = ThreadWorker(reader, lambda: 0)
    pad = usb.plug_in(ENCODER)
    assert pad_open.wait(30)
    pad.write(KEY, A, 1, 0)
    assert pressed.wait(30)
    worker.stop()
    assert not pad.heard


def test_a_box_without_usb_buttons_never_loads_their_code():
    script = "import sys, firmware.service; sys.exit('firmware.usb' in sys.modules)"
    assert not subprocess.run([sys.executable, "-c", script], cwd=CHECKOUT).returncode


@pytest.mark.parametrize("seed", range(4))
def test_no_mixture_of_keys_knob_and_tilt_meets_a_fault_or_a_dead_end(usb, keyboard, seed):
    fitted = b"[buttons]\nprevious = 18\ntilt = 19\n[knob]\npins = [20, 21]"
    box = usb.switch_on(read_config(fitted))
    chance = random.Random(seed)
    codes = [ENTER, BACKSPACE, 15, 103] * 12 + list(CODES.values())
    box.choose(*[("People", "New name"), ("Menu", "Dictionary"), ("Menu", "More"), ()][seed])
    for _ in range(300):
        keyboard.tap(chance.choice(codes))
        box.turn(chance.choice([0, 0, 1, -1, -3]), ms=15)
        box.push(TILT, chance.random() < 0.3)
    box.push(TILT, False)
    assert Monkey(box, seed).reach("Switch off")
