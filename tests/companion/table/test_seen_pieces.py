"""What the Table does with a piece that the camera is sure of."""

from companion.rules.pieces import Colour, Tile
from companion.table.events import Seen
from companion.table.intents import Press
from companion.table.view import Drawn, Taken
from tests.companion.table.scene import Scene, at


def stone(name):
    return Seen(at(name), stone=True)


def tile(name):
    return Seen(at(name), stone=False)


def test_a_stone_needs_no_tap_and_a_tile_only_its_value():
    scene = Scene()
    scene.send(stone("a1"))
    scene.tap("+3")
    scene.send(tile("b1"))
    assert scene.moves == ["green stone a1", "yellow +3 b1"]


def test_a_tile_without_a_value_gets_the_next_one_even_after_the_next_move():
    scene = Scene()
    scene.send(tile("a1"), stone("b1"))
    assert Drawn(Colour.GREEN, Tile(-2)) in scene.tap("-2")
    assert (scene.moves, scene.game.in_hand) == (["green -2 a1", "yellow stone b1"], None)
    scene.send(Press.UNDO)
    assert scene.moves == ["green -2 a1"]
    scene.send(Press.UNDO)
    assert scene.moves == []


def test_a_round_later_it_is_left_to_the_scoring():
    scene = Scene()
    scene.send(tile("a1"), stone("b1"), stone("c1"))
    scene.tap("-2")
    assert (scene.moves[0], scene.game.in_hand) == ("green ? a1", Tile(-2))


def test_a_piece_that_was_tapped_or_undone_is_not_laid():
    scene = Scene()
    scene.tap("a1")
    scene.send(stone("a1"), stone("b1"), Press.UNDO, stone("b1"))
    assert scene.moves == ["green stone a1"]


def test_a_wrong_value_is_replaced_by_the_offer():
    scene = Scene()
    scene.send(tile("c3"))
    scene.tap("+2 +4")
    scene.send(Press.WAS_THIS_TILE)
    assert (scene.moves, scene.game.in_hand) == (["green +4 c3"], None)


def test_a_tap_on_the_piece_just_seen_is_the_same_move():
    scene = Scene()
    scene.send(stone("a1"))
    scene.tap("a1")
    assert scene.view.note is None
    scene.tap("a1")
    assert scene.view.note == Taken(at("a1"))
