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
from tests.kiosk.driver import TWO, sample


def moves(app):
    return [f"{move.colour} {move.piece} {move.square}" for move in app.game.moves]


def test_a_game_is_two_taps_away(app):
    app.tap("New game", "Start")
    assert app.game.setup == TWO
    assert "A stone? Tap its square" in app.words


def test_set_up_takes_colours_order_names_and_options(app):
    app.tap("New game", "Green", "Start")
    assert app.screen == "SetupScreen"
    app.tap("Orange", "White", "up 3", "name 1", "Z", "o", "äéñ", "ë", "Done")
    app.tap("Person", "Easy", "Own stacks", "Practice game", "Start")
    assert app.game.setup.players == (
        Player(Colour.YELLOW, "Zoë"),
        Player(Colour.WHITE),
        Player(Colour.ORANGE, computer=Level.MEDIUM),
    )
    assert (app.game.setup.tiles, app.game.setup.practice) == (Tiles.DEALT, True)
    assert "Practice game" in app.words


def test_a_random_starter_keeps_the_circle(app):
    orders = set()
    app.start(sample("three-players").setup)
    for _ in range(12):
        app.tap("Menu", "New game", "Random starter", "Start")
        orders.add(" ".join(app.game.setup.colours))
    assert orders == {"green yellow black", "yellow black green", "black green yellow"}


@pytest.mark.parametrize("name", ["[b]Al[/b]", "%s {name}", '=1 #2 "x"', "-Zoë"])
def test_a_name_is_text_on_the_screen_and_in_the_store(app_with_history, name):
    app = app_with_history
    app.tap("New game", "name 1")
    app.type(*name, "enter")
    app.tap("Start", "a1", "Undo")
    assert f"Taken back: {name}’s move" in app.words
    assert app.stored()[0].setup.players[0].name == name
    app.tap("a1", "Menu", "New game", "name 1")
    app.type(*["backspace"] * 20, "enter")
    app.tap("name 2")
    app.until(lambda: name in app.targets)
    app.tap(name, "Start")
    assert app.game.setup.players[1].name == name


def test_keys_do_what_taps_do(app):
    app.start()
    app.type(*"C3+3d3x-2e9e4", "backspace", "backspace", "shift+backspace")
    assert moves(app) == ["green stone c3", "yellow +3 d3"]


def test_turning_the_board_moves_the_squares_and_not_the_record(app):
    app.start()
    corner = app.targets["a1"].box.centre
    app.tap("Turn")
    app.kiosk.tap(corner[0] + 20, corner[1] + 20)
    assert moves(app) == ["green stone a6"]


def test_play_again_lets_the_next_player_start(app):
    game = sample("shared-win")
    app.start(game.setup)
    app.play(game.moves)
    app.wait(150)
    assert "Yellow and Violet share the win!" in app.words
    app.tap("Play again")
    assert app.game.setup.colours == ("yellow", "black", "violet", "green")
    assert "Your turn" in app.words


def test_each_sum_is_written_out_as_its_tiles_flip_and_the_marker_slides(app):
    game = sample("two-players")
    app.start(game.setup)
    app.play(game.moves)
    app.wait(3.05)
    assert "+1 +2 −2 = +1" in app.words
    session = app.kiosk.session
    assert 0 < max(session.pose.flipping.values()) < 1
    app.wait(1)
    assert 0 < session.pose.markers[Colour.GREEN] < 1
    app.wait(1)
    assert not session.pose.markers


def test_with_reduced_motion_nothing_moves(app):
    app.tap("Settings", "Reduced")
    app.start()
    app.tap("a1")
    assert not app.kiosk.session.pose.landing


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize(
    ("total", "sign", "place", "badge"),
    [(0, 1, 0, None), (20, 1, 20, None), (21, 1, 1, "+20"), (-3, -1, 3, None), (-45, -1, 5, "−40")],
)
def test_a_marker_stands_on_its_track_and_goes_round_with_a_badge(
    app, turns, total, sign, place, badge
):
    board = plan(app.kiosk.frontend.window, turns)
    shapes = list(markers(board, {Colour.RED: total}))
    (emblem,) = (shape for shape in shapes if isinstance(shape, Art))
    assert emblem.name == theme.LIVERIES[Colour.RED].emblem
    assert emblem.box.centre == pytest.approx(board.on_track(sign, place))
    assert board.track(sign).holds(*emblem.box.centre)
    assert [shape.text for shape in shapes if hasattr(shape, "text")] == [badge] * bool(badge)


def test_every_way_of_mending_is_a_few_taps(app):
    app.start()
    app.tap("a1", "+2", "a1 was this tile", "b1", "c1")
    assert moves(app) == ["green +2 a1", "yellow stone b1", "green stone c1"]
    app.tap("a1", "Correct a1", "-4", "b1", "Correct b1", "Move", "f6")
    app.tap("Menu", "Missed move", "Yellow", "+1", "d4", "Earlier", "Yes")
    assert moves(app) == ["green -4 a1", "yellow +1 d4", "green stone f6", "yellow stone c1"]
    app.tap("Menu", "Move tapped twice", "d4", "Yes", "Menu", "Correct a piece", "c1", "Take off")
    app.tap("Menu", "Whose turn is it?", "Yellow", "?", "e5")
    assert moves(app) == ["green -4 a1", "yellow stone f6", "yellow ? e5"]


def test_a_piece_being_corrected_goes_to_a_free_square_that_is_tapped(app):
    app.start()
    app.tap("a1", "b1", "a1", "Correct a1", "b1", "c3")
    assert moves(app) == ["green stone c3", "yellow stone b1"]


def test_a_correction_on_the_result_changes_the_winner_and_the_one_stored_game(app_with_history):
    app, game = app_with_history, sample("two-players")
    app.start(game.setup)
    app.play(game.moves)
    app.type("enter")
    app.tap("f1", "Correct f1", "Move", "e1")
    assert "Corrected" in app.words
    app.tap("Skip")
    (entry,) = app.stored(lambda store: store.page(0, 9))
    assert entry.winners == (Colour.YELLOW,)
    assert "Yellow wins!" in app.words
    assert app.heard[-1] == "yellow-wins"
    assert set(app.strip.frames[-1]) == {theme.LIVERIES[Colour.YELLOW].light}


def test_score_only_follows_the_board_as_it_is_turned(app):
    app.tap("Score only", "Start", "Turn", "+2", "Yellow")
    assert moves(app) == ["yellow stone a5", "green +2 a6"]


def test_the_demo_reaches_its_scoring_within_half_a_minute_and_stores_nothing(app_with_history):
    app = app_with_history
    app.tap("Watch a game")
    app.wait(26)
    assert isinstance(app.view.step, StoneScored)
    app.tap("Stop")
    assert (app.screen, app.stored()) == ("HomeScreen", [])


def test_a_whole_game_against_the_computer_on_the_screen_alone(app):
    players = (Player(Colour.GREEN), Player(Colour.YELLOW, computer=Level.MEDIUM))
    app.start(replace(TWO, players=players, on_screen=True))
    while (view := app.view).phase is Phase.PLAY:
        if view.turn.colour is Colour.YELLOW:
            app.until(lambda: app.view.advice)
            app.wait(1.4)
        else:
            free = next(name for name in app.targets if name not in map(str, view.board))
            app.tap("Draw a tile", free)
    assert app.game.finished
    assert any(isinstance(m.piece, Tile) and m.colour is Colour.YELLOW for m in app.game.moves)


def test_undo_cancels_the_computers_thought(app):
    players = (Player(Colour.GREEN), Player(Colour.YELLOW, computer=Level.EASY))
    app.start(replace(TWO, players=players))
    app.tap("a1")
    app.until(lambda: app.view.advice)
    app.kiosk.key("backspace")
    app.kiosk.key("shift+backspace")
    assert app.mail_arrives()
    app.kiosk.key("backspace")
    app.look()
    assert app.view.advice is None
