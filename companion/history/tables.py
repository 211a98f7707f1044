"""Results as CSV, one row for each player of each game."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from companion.rules.game import Game
from companion.rules.totals import scores, winners

COLUMNS = (
    *("id", "date", "tiles", "practice", "finished"),
    *("seat", "colour", "name", "computer", "score", "winner"),
)
# Where a spreadsheet would begin a formula. In much of Europe it also splits cells at semicolons.
FORMULA = re.compile(r"""(^|;)(?=[\s"]*[-+=@\uff0d\uff0b\uff1d\uff20])""")


def results_csv(games: Iterable[Game]) -> str:
    text = io.StringIO()
    table = csv.writer(text, lineterminator="\n")
    table.writerow(COLUMNS)
    for game in games:
        table.writerows(_rows(game))
    return text.getvalue()


def _rows(game: Game) -> Iterator[list[object]]:
    setup, finished = game.setup, game.finished
    totals, won = scores(game), winners(game)
    about = [_inert(game.id), game.date, setup.tiles, _word(setup.practice), _word(finished)]
    for seat, player in enumerate(setup.players, start=1):
        result = [totals[player.colour], _word(player.colour in won)] if finished else ["", ""]
        yield [*about, seat, player.colour, _inert(player.name), player.computer, *result]


def _inert(text: str) -> str:
    return FORMULA.sub(r"\1'", text)


def _word(fact: bool) -> str:
    return "yes" if fact else "no"
