"""`isis-osiris demo`"""

import argparse

from kiosk.app.open_games import demo_game
from kiosk.commands.options import add_kiosk_options, add_screenshots_option
from kiosk.commands.replay import show


def configure(parser: argparse.ArgumentParser) -> None:
    add_screenshots_option(parser)
    add_kiosk_options(parser)


def run(arguments: argparse.Namespace) -> int:
    return show(demo_game(), arguments)
