import pytest
from hypothesis import given

from companion.rules.corrections import change_piece
from companion.rules.pieces import STONE, UNKNOWN, Colour, Tile
from companion.rules.scoring import scoring
from companion.rules.steps import (
    ColourScored,
    LastTiles,
    Result,
    StoneInDoubt,
    StoneScored,
    TileInDoubt,
    WhichValue,
)
from companion.rules.totals import scores, winners
from companion.table.cues import Event
from companion.table.intents import ChangePiece, MovePiece, Press, TakeOff
from companion.table.view import Phase
from tests.companion.table.scene import EVENING, Scene, at, played
from tests.kiosk.driver import sample
from tests.strategies import finished_games

GREEN, YELLOW = Colour.GREEN, Colour.YELLOW
GAME = sample("two-players")


@pytest.fixture
def scene():
    return played(GAME)


def face_up(scene):
    return {str(square) for square, shown in scene.view.board.items() if isinstance(shown, Tile)}


@given(finished_games())
def test_the_steps_add_up_to_the_totals_and_turn_each_tile_once(game):
    steps = scoring(game)
    stones = [step for step in steps if isinstance(step, StoneScored)]
    sums = {c: sum(step.points for step in stones if step.colour is c) for c in game.setup.colours}
    assert sums == scores(game)
    assert sums == {step.colour: step.total for step in steps if isinstance(step, ColourScored)}
    tiles = [move.square for move in game.moves if move.piece != STONE]
    assert sorted(square for step in steps for square in step.turned) == sorted(tiles)
    assert steps[-1] == Result(tuple(winners(game)))


def test_it_starts_by_itself_after_a_countdown_in_which_undo_works(scene):
    assert scene.cues[-1] is Event.SCORING_BEGINS
    assert scene.game.ended == EVENING
    scene.wait(2.9)
    assert (scene.view.countdown, face_up(scene)) == (1, set())
    scene.send(Press.UNDO)
    scene.wait(60)
    assert (scene.view.phase, scene.game.ended) == (Phase.PLAY, None)
    scene.send(Press.REDO)
    scene.wait(3)
    assert scene.view.step.square == at("b1")
    assert face_up(scene) == {"a1", "c1", "b2"}


def test_a_stone_takes_a_beat_and_another_for_each_tile_that_it_turns(scene):
    scene.wait(3 + 4 * 1.5 - 0.1)
    assert scene.view.step.number == 1
    scene.wait(0.2)
    assert scene.view.step.number == 2


def test_left_alone_it_tells_every_step_once_and_reaches_the_result(scene):
    scene.cues.clear()
    scene.wait(120)
    assert tuple(scene.cues) == scoring(GAME)
    assert (scene.view.phase, scene.view.totals) == (Phase.RESULT, {GREEN: 3, YELLOW: -1})


def test_tiles_that_touch_no_stone_are_turned_last():
    assert scoring(GAME)[-2] == LastTiles((at("d4"), at("e5"), at("d6")))


def test_touching_the_board_pauses_and_steps_go_both_ways(scene):
    scene.wait(3)
    scene.tap("f6")
    scene.wait(60)
    first = scene.view.step, face_up(scene), scene.view.totals
    assert first[0].number == 1
    scene.send(Press.STEP_ON, Press.STEP_ON, Press.STEP_BACK, Press.STEP_BACK, Press.STEP_BACK)
    assert (scene.view.step, face_up(scene), scene.view.totals) == first
    scene.send(Press.PAUSE)
    scene.wait(120)
    assert scene.view.phase is Phase.RESULT


def test_without_a_beat_each_step_waits_for_a_tap(scene):
    scene.table.beat = None
    scene.wait(600)
    assert scene.view.step.number == 1
    scene.send(Press.PAUSE)
    assert scene.view.step.number == 2


def test_a_game_that_comes_back_with_a_full_board_offers_its_scoring():
    scene = Scene(GAME)
    scene.wait(600)
    assert (scene.view.phase, face_up(scene)) == (Phase.COUNTDOWN, set())
    scene.send(Press.PAUSE)
    scene.wait(120)
    assert scene.view.phase is Phase.RESULT


def test_it_stops_at_an_unknown_tile_and_asks():
    scene = played(change_piece(GAME, at("e4"), UNKNOWN))
    scene.send(Press.SKIP, Press.STEP_ON, Press.YES)
    scene.tap("?")
    scene.wait(600)
    assert (type(scene.view.step), scene.view.step.square) == (WhichValue, at("e4"))
    scene.tap("-2")
    scene.wait(120)
    assert (scene.view.phase, scene.game.moves) == (Phase.RESULT, GAME.moves)


def test_a_value_too_many_stops_at_those_tiles_until_the_count_fits():
    scene = played(change_piece(GAME, at("d3"), Tile(+4)))
    scene.send(Press.SKIP)
    assert scene.view.step == TileInDoubt(at("e1"), (at("e1"),), value=+4, surplus=1)
    scene.send(Press.YES, Press.SKIP)
    assert scene.view.step.square == at("d3")
    scene.tap("-3")
    scene.send(Press.SKIP)
    assert scene.view.totals == {GREEN: 3, YELLOW: -1}
    assert scene.view.phase is Phase.RESULT


def test_or_until_the_players_confirm_them_which_is_remembered():
    scene = played(change_piece(GAME, at("d3"), Tile(+4)))
    scene.send(Press.SKIP, Press.ALL_ARE_RIGHT)
    scene.restart(scene.game)
    scene.send(Press.SKIP)
    assert (scene.view.phase, scene.view.totals[GREEN]) == (Phase.RESULT, 17)


def test_a_slip_in_a_correction_is_doubted_like_any_other(scene):
    scene.send(Press.SKIP, ChangePiece(at("a1"), Tile(+4)))
    assert (type(scene.view.step), scene.view.step.square) == (TileInDoubt, at("a1"))


def test_a_stone_too_many_is_asked_about_in_the_same_way():
    scene = played(change_piece(sample("past-the-track"), at("f4"), STONE))
    scene.send(Press.SKIP)
    assert scene.view.step == StoneInDoubt(at("a2"), GREEN, surplus=1)
    scene.send(ChangePiece(at("f4"), Tile(-3)), Press.SKIP)
    assert scene.view.totals == {GREEN: 34, YELLOW: 21}


def test_a_correction_on_the_result_goes_on_from_the_first_step_that_changed(scene):
    scene.send(Press.SKIP, MovePiece(at("a6"), at("d4")))
    assert (scene.view.step.colour, scene.view.step.square) == (YELLOW, at("b6"))
    scene.wait(120)
    assert scene.view.step == Result((YELLOW,))


def test_freeing_a_square_resumes_play_face_down(scene):
    scene.send(Press.SKIP, TakeOff(at("c3")))
    assert (scene.view.phase, face_up(scene), scene.view.totals) == (Phase.PLAY, set(), {})
