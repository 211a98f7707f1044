"""A game from set-up to result, by what is on the screen."""

from dataclasses import replace

import pytest

from companion.rules.pieces import Colour, Tile
from companion.rules.setup import Level, Player, Tiles
from companion.rules.steps import StoneScored
from companion.table.view import Phase
from kiosk import theme
from kiosk.drawing.shapes import Art
from kiosk.widgets.board_layout import plan
from kiosk.widgets.tracks import markers
from tests.kiosk.family import TWO, sample


def moves(family):
    return [f"{move.colour} {move.piece} {move.square}" for move in family.game.moves]


def test_a_game_is_two_taps_away(family):
    family.tap("New game", "Start")
    assert family.game.setup == TWO
    assert "A stone? Tap its square" in family.words


def test_set_up_takes_colours_order_names_and_options(family):
    family.tap("New game", "Green", "Start")
    assert family.screen == "SetupScreen"
    family.tap("Orange", "White", "up 3", "name 1", "Z", "o", "äéñ", "ë", "Done")
    family.tap("Person", "Easy", "Own stacks", "Practice game", "Start")
    assert family.game.setup.players == (
        Player(Colour.YELLOW, "Zoë"),
        Player(Colour.WHITE),
        Player(Colour.ORANGE, computer=Level.MEDIUM),
    )
    assert (family.game.setup.tiles, family.game.setup.practice) == (Tiles.DEALT, True)
    assert "Practice game" in family.words


def test_a_random_starter_keeps_the_circle(family):
    orders = set()
    family.start(sample("three-players").setup)
    for _ in range(12):
        family.tap("Menu", "New game", "Random starter", "Start")
        orders.add(" ".join(family.game.setup.colours))
    assert orders == {"green yellow black", "yellow black green", "black green yellow"}


@pytest.mark.parametrize("name", ["[b]Al[/b]", "%s {name}", '=1 #2 "x"', "-Zoë"])
def test_a_name_is_text_on_the_screen_and_in_the_store(family_with_history, name):
    family = family_with_history
    family.tap("New game", "name 1")
    family.type(*name, "enter")
    family.tap("Start", "a1", "Undo")
    assert f"Taken back: {name}’s move" in family.words
    assert family.stored()[0].setup.players[0].name == name
    family.tap("a1", "Menu", "New game", "name 1")
    family.type(*["backspace"] * 20, "enter")
    family.tap("name 2")
    family.until(lambda: name in family.targets)
    family.tap(name, "Start")
    assert family.game.setup.players[1].name == name


def test_keys_do_what_taps_do(family):
    family.start()
    family.type(*"C3+3d3x-2e9e4", "backspace", "backspace", "shift+backspace")
    assert moves(family) == ["green stone c3", "yellow +3 d3"]


def test_turning_the_board_moves_the_squares_and_not_the_record(family):
    family.start()
    corner = family.targets["a1"].box.centre
    family.tap("Turn")
    family.kiosk.tap(corner[0] + 20, corner[1] + 20)
    assert moves(family) == ["green stone a6"]


def test_play_again_lets_the_next_player_start(family):
    game = sample("shared-win")
    family.start(game.setup)
    family.play(game.moves)
    family.wait(150)
    assert "Yellow and Violet share the win!" in family.words
    family.tap("Play again")
    assert family.game.setup.colours == ("yellow", "black", "violet", "green")
    assert "Your turn" in family.words


def test_each_sum_is_written_out_as_its_tiles_flip_and_the_marker_slides(family):
    game = sample("two-players")
    family.start(game.setup)
    family.play(game.moves)
    family.wait(3.05)
    assert "+1 +2 −2 = +1" in family.words
    session = family.kiosk.session
    assert 0 < max(session.pose.flipping.values()) < 1
    family.wait(1)
    assert 0 < session.pose.markers[Colour.GREEN] < 1
    family.wait(1)
    assert not session.pose.markers


def test_with_reduced_motion_nothing_moves(family):
    family.tap("Settings", "Reduced")
    family.start()
    family.tap("a1")
    assert not family.kiosk.session.pose.landing


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize(
    ("total", "sign", "place", "badge"),
    [(0, 1, 0, None), (20, 1, 20, None), (21, 1, 1, "+20"), (-3, -1, 3, None), (-45, -1, 5, "−40")],
)
def test_a_marker_stands_on_its_track_and_goes_round_with_a_badge(
    family, turns, total, sign, place, badge
):
    board = plan(family.kiosk.window, turns)
    shapes = list(markers(board, {Colour.RED: total}))
    (emblem,) = (shape for shape in shapes if isinstance(shape, Art))
    assert emblem.name == theme.LIVERIES[Colour.RED].emblem
    assert emblem.box.centre == pytest.approx(board.on_track(sign, place))
    assert board.track(sign).holds(*emblem.box.centre)
    assert [shape.text for shape in shapes if hasattr(shape, "text")] == [badge] * bool(badge)


def test_every_way_of_mending_is_a_few_taps(family):
    family.start()
    family.tap("a1", "+2", "a1 was this tile", "b1", "c1")
    assert moves(family) == ["green +2 a1", "yellow stone b1", "green stone c1"]
    family.tap("a1", "Correct a1", "-4", "b1", "Correct b1", "Move", "f6")
    family.tap("Menu", "Missed move", "Yellow", "+1", "d4", "Earlier", "Yes")
    assert moves(family) == ["green -4 a1", "yellow +1 d4", "green stone f6", "yellow stone c1"]
    family.tap(
        "Menu", "Move tapped twice", "d4", "Yes", "Menu", "Correct a piece", "c1", "Take off"
    )
    family.tap("Menu", "Whose turn is it?", "Yellow", "?", "e5")
    assert moves(family) == ["green -4 a1", "yellow stone f6", "yellow ? e5"]


def test_a_piece_being_corrected_goes_to_a_free_square_that_is_tapped(family):
    family.start()
    family.tap("a1", "b1", "a1", "Correct a1", "b1", "c3")
    assert moves(family) == ["green stone c3", "yellow stone b1"]


def test_a_correction_on_the_result_changes_the_winner_and_the_one_stored_game(family_with_history):
    family, game = family_with_history, sample("two-players")
    family.start(game.setup)
    family.play(game.moves)
    family.type("enter")
    family.tap("f1", "Correct f1", "Move", "e1")
    assert "Corrected" in family.words
    (entry,) = family.stored(lambda store: store.page(0, 9))
    assert entry.winners == (Colour.YELLOW,)
    family.tap("Skip")
    assert "Yellow wins!" in family.words
    assert family.heard[-1] == "yellow-wins"
    assert set(family.strip.frames[-1]) == {theme.LIVERIES[Colour.YELLOW].light}


def test_score_only_follows_the_board_as_it_is_turned(family):
    family.tap("Score only", "Start", "Turn", "+2", "Yellow")
    assert moves(family) == ["yellow stone a5", "green +2 a6"]


def test_the_demo_reaches_its_scoring_within_half_a_minute_and_stores_nothing(family_with_history):
    family = family_with_history
    family.tap("Watch a game")
    family.wait(26)
    assert isinstance(family.view.step, StoneScored)
    family.tap("Stop")
    assert (family.screen, family.stored()) == ("HomeScreen", [])


def test_a_whole_game_against_the_computer_on_the_screen_alone(family):
    players = (Player(Colour.GREEN), Player(Colour.YELLOW, computer=Level.MEDIUM))
    family.start(replace(TWO, players=players, on_screen=True))
    while (view := family.view).phase is Phase.PLAY:
        if view.turn.colour is Colour.YELLOW:
            family.until(lambda: family.view.advice)
            family.wait(1.4)
        else:
            free = next(name for name in family.targets if name not in map(str, view.board))
            family.tap("Draw a tile", free)
    assert family.game.finished
    assert any(isinstance(m.piece, Tile) and m.colour is Colour.YELLOW for m in family.game.moves)


def test_undo_cancels_the_computers_thought(family):
    players = (Player(Colour.GREEN), Player(Colour.YELLOW, computer=Level.EASY))
    family.start(replace(TWO, players=players))
    family.tap("a1")
    family.until(lambda: family.view.advice)
    family.kiosk.key("backspace")
    family.kiosk.key("shift+backspace")
    assert family.mail_arrives()
    family.kiosk.key("backspace")
    family.look()
    assert family.view.advice is None
