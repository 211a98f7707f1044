"""What is new for the family, in words."""

from typing import assert_never

from companion.history.standing import Feat, Novelty
from companion.rules.setup import Setup
from kiosk.language import _, ngettext
from kiosk.words import player_name, signed


def novelty_text(novelty: Novelty, setup: Setup) -> str:
    name, figure = player_name(setup.player(novelty.colour)), novelty.figure
    match novelty.kind:
        case Feat.FIRST_WIN:
            return _("First win for {name}!").format(name=name)
        case Feat.BEST_SCORE:
            return _("New best for {name}: {score}").format(name=name, score=signed(figure))
        case Feat.RUN:
            words = ngettext(
                "{name}: {count} win in a row", "{name}: {count} wins in a row", figure
            )
            return words.format(name=name, count=figure)
        case _:
            assert_never(novelty.kind)
