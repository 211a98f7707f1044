"""Guess the tiles: who is asked what lies on a square, before its tile is first turned."""

from dataclasses import replace

from companion.rules.game import Guess
from companion.rules.pieces import Colour, Tile
from companion.rules.steps import TilePointed
from companion.table.state import TableState


def possible(state: TableState) -> bool:
    """Not where the tiles have been seen already, and the computer is never asked."""
    game = state.game
    return bool(_people(state)) and not (game.lies_open or game.seen or state.life.last_scored)


def asked(state: TableState) -> tuple[Colour, ...]:
    """Who has yet to answer for the tile that is pointed at. Those who answer at the box lead.

    People take turns. Everybody is asked for the few tiles that are left over after the last whole
    round, so that all are asked equally often, and for every tile once somebody has a phone.
    """
    step = state.progress.step if state.progress else None
    if not (state.progress and isinstance(step, TilePointed) and state.guessing):
        return ()
    if step.square in state.game.turned or not possible(state):
        return ()
    people = _people(state)
    order = [each for each in state.progress.steps if isinstance(each, TilePointed)]
    round_, seat = divmod(order.index(step), len(people))
    if round_ < len(order) // len(people) and not state.own_screens:
        people = [people[seat]]
    done = state.passed | {(guess.colour, guess.square) for guess in state.game.guesses}
    waiting = (colour for colour in people if (colour, step.square) not in done)
    return tuple(sorted(waiting, key=lambda colour: colour in state.own_screens))


def answer(state: TableState, colour: Colour, tile: Tile) -> None:
    """A "?" passes."""
    step = state.progress.step if state.progress else None
    if not (state.progress and isinstance(step, TilePointed) and colour in asked(state)):
        return
    state.progress.paused, state.unanswered = False, 0
    if tile.value is None:
        state.passed.add((colour, step.square))
    else:
        state.last_guess = Guess(colour, step.square, tile.value)
        state.life.game = replace(state.game, guesses=state.game.guesses | {state.last_guess})


def retract(state: TableState) -> bool:
    """Takes back the last guess while its tile is face down, unless it may be somebody else's."""
    guess, state.last_guess = state.last_guess, None
    if not (guess and state.progress) or guess.square in state.game.turned or state.game.scored:
        return False
    if state.own_screens:
        return False
    state.life.game = replace(state.game, guesses=state.game.guesses - {guess})
    return True


def anybody_answers(state: TableState) -> bool:
    """False after two questions in a row have run out. Then the scoring waits no longer."""
    return state.unanswered < 2


def run_out(state: TableState) -> None:
    """Nobody answered in time, so all who were still asked have passed."""
    step = state.progress.step if state.progress else None
    if isinstance(step, TilePointed):
        state.passed |= {(colour, step.square) for colour in asked(state)}
        state.unanswered += all(guess.square != step.square for guess in state.game.guesses)


def _people(state: TableState) -> list[Colour]:
    return [player.colour for player in state.game.setup.players if not player.computer]
