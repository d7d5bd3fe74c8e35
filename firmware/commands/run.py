"""The panel is lit before the games and gpiozero are loaded, so this imports little at its top."""

import logging
import os
from argparse import ArgumentParser, Namespace
from pathlib import Path

from firmware import places
from firmware.cli import no_collecting
from firmware.commands.play_flags import (
    add_playing_flags,
    chosen_game,
    on_stop_signals,
    prepare_process,
)
from firmware.oled.greeting import greet
from firmware.places import Found, box_state, find_config
from letterbox.config.builds import Display
from letterbox.errors import LetterboxError

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    add_playing_flags(parser)


def main(args: Namespace) -> int:
    prepare_process()
    on_stop_signals(_leave)
    with no_collecting():
        game = chosen_game(args)
        config, used, mistake, news = _config(args.config)
        if mistake:
            log.warning("%s. Until then the box plays on %s", mistake, used)
        greet(config)
        from firmware.service import Service

        try:
            service = Service(config, args.state_dir or box_state(), news)
        except LetterboxError as error:
            if "NOTIFY_SOCKET" in os.environ:  # run by hand, the panel may be the service's
                _leave_notice(str(error), config.panel)
            raise
    on_stop_signals(service.daemon.stop)
    if game:
        service.daemon.start(*game)
    service.run()
    return 0


def _leave_notice(message: str, display: Display) -> None:
    from firmware.notices import leave_notice

    leave_notice(message, display)


def _config(path: Path | None) -> Found:
    try:
        return find_config(path)
    except LetterboxError as error:
        from letterbox.config.config_file import BadConfig

        named = path or places.config_files()[0]
        display = error.display if isinstance(error, BadConfig) else Display()
        _leave_notice(str(error).replace(str(named), named.name), display)
        raise


def _leave() -> None:
    raise SystemExit(0)
