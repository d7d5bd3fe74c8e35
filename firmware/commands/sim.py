import os
import sys
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from firmware.commands.play_flags import (
    add_playing_flags,
    chosen_game,
    on_stop_signals,
    prepare_process,
)
from firmware.places import load_config, own_state
from firmware.sim.demo import Demo
from firmware.sim.live import Live, Show
from firmware.storage.store import Store
from letterbox.config.builds import Config, Display
from letterbox.errors import LetterboxError
from letterbox.frozen import replace

Front = Callable[[Show], None]


def add_arguments(parser: ArgumentParser) -> None:
    add_playing_flags(parser)
    parser.add_argument("--demo", action="store_true", help="watch three short games")
    parser.add_argument("--terminal", action="store_true", help="draw in the terminal")
    parser.add_argument("--tv", action="store_true", help="the large picture, with the voice")
    parser.add_argument("--fullscreen", action="store_true", help="the same, on the whole screen")


def main(args: Namespace) -> int:
    prepare_process()
    game = chosen_game(args)
    config = _with_pins(load_config(args.config), "ready", "time", "menu")
    asked = args.tv or args.fullscreen
    window = None if args.terminal else _window(asked or config.tv.enabled, args.fullscreen)
    if asked and not window:
        cure = "leave out --terminal" if args.terminal else "on a Pi, set tv.enabled = true"
        raise LetterboxError(f"the large picture needs a desktop's window; {cure}")
    if asked or config.speaker.enabled:  # a computer's own will do
        config = replace(config, speaker=replace(config.speaker, enabled=True))
    if asked:
        config = _with_pins(config, "previous")  # with the arrows, lists can keep their order
    if not (window or config.display.fitted):  # a terminal can show only a panel
        config = replace(config, display=Display())
    front = window or _terminal()
    if front is None and not args.demo:
        print("There is no display and no terminal to play on, so here is the demo.\n")
    if front is None or args.demo:
        _demo(config, args.state_dir, front)
        return 0
    live = Live(config, Store(args.state_dir or own_state()), game)
    on_stop_signals(live.stop)
    with live:
        front(live)
    return 0


def _with_pins(config: Config, *buttons: str) -> Config:
    """The simulator has no USB, so each of these gets a pin if it has none."""
    unwired = [key for key in buttons if getattr(config.buttons, key) in ((), None)]
    pins: dict[str, Any] = dict(zip(unwired, config.free_pins(), strict=False))
    return replace(config, buttons=replace(config.buttons, **pins))


def _demo(config: Config, folder: Path | None, front: Front | None) -> None:
    with tempfile.TemporaryDirectory(prefix="letterbox-demo-") as scratch:
        # The demo's games must never get among real ones.
        unused = folder is not None and not any(folder.glob("*"))
        demo = Demo(config, folder if folder and unused else Path(scratch))
        on_stop_signals(demo.stop)
        with demo:
            if front:
                front(demo)
            else:
                demo.run_through()
    print("\n\n".join(demo.sheets))


def _window(large: bool, fullscreen: bool) -> Front | None:
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY")))
    if not (asked_for or desktop or sys.platform in ("darwin", "win32")):
        return None
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    import pygame

    from firmware.sim.window import show_window

    try:
        pygame.display.init()
    except pygame.error:
        return None
    unseen = pygame.display.get_driver() in ("dummy", "offscreen")
    show = partial(show_window, large=large, fullscreen=fullscreen)
    return None if unseen and not asked_for else show


def _terminal() -> Front | None:
    usable = os.name == "posix" and os.environ.get("TERM") != "dumb"
    if not (usable and sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        return None
    from firmware.sim.terminal import show_terminal

    return show_terminal
