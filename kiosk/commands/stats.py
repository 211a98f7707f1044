"""`isis-osiris stats`: each player's statistics."""

import argparse
import json
from collections.abc import Iterator

from companion.history.statistics import PlayerStatistics, Who, statistics
from kiosk.commands.files import name_of
from kiosk.commands.stored import finish, history_in
from kiosk.folders import add_data_option, data_folder


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object a player")
    add_data_option(parser)


def run(arguments: argparse.Namespace) -> int:
    folder = data_folder(arguments.data)
    with history_in(folder) as (store, damage):
        players = statistics(store.entries())
    if arguments.json:
        text = "".join(json.dumps(_facts(player), ensure_ascii=False) + "\n" for player in players)
    else:
        text = "\n".join("".join(_report(player)) for player in players)
        text = text or f"No finished games in {name_of(str(folder))}.\n"
    return finish([text], folder, damage)


def _facts(player: PlayerStatistics) -> dict[str, object]:
    # Spelled out, so that renaming a field cannot change the published keys.
    return _identity(player.who) | {
        "games": player.games,
        "wins": player.wins,
        "mean_score": player.mean_score,
        "best_score": player.best_score,
        "head_to_head": [
            _identity(met.opponent) | {"ahead": met.ahead, "level": met.level, "behind": met.behind}
            for met in player.head_to_head
        ],
        "form": [{"score": outcome.score, "won": outcome.won} for outcome in player.form],
        **({"stars": player.stars} if player.memory else {}),
    }


def _identity(who: Who) -> dict[str, object]:
    return {"name": who.name or None, "colour": who.colour, "computer": who.computer}


def _report(player: PlayerStatistics) -> Iterator[str]:
    yield f"{_label(player.who)}\n"
    yield f"  games {player.games}, wins {player.wins}, "
    yield f"mean score {player.mean_score:z.1f}, best score {player.best_score}\n"
    form = (f"{outcome.score}{' (won)' if outcome.won else ''}" for outcome in player.form)
    yield f"  last games: {', '.join(form)}\n"
    if player.memory:
        guessed = (f"{recall.stars} of {recall.possible}" for recall in player.memory)
        yield f"  stars {player.stars}; last games: {', '.join(guessed)}\n"
    for met in player.head_to_head:
        yield f"  against {_label(met.opponent)}: "
        yield f"{met.ahead} ahead, {met.level} level, {met.behind} behind\n"


def _label(who: Who) -> str:
    return f"computer ({who.computer})" if who.computer else who.name or f"{who.colour} (no name)"
