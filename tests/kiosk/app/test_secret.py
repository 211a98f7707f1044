"""Two games that differ only in face-down values look, sound and glow alike."""

from kiosk.drawing.shapes import Text
from kiosk.language import _
from tests.kiosk.driver import sample


def signs(app):
    return app.picture, app.strip.frames[-1], app.heard, app.speaker.played


def test_no_screen_sound_or_light_tells_two_games_apart(apps, tmp_path):
    def two_kiosks():
        return [apps(tmp_path / "one"), apps(tmp_path / "other")]

    def both(*taps):
        for name in taps:
            for app in pair:
                app.tap(name, after=2)
                app.stored()
            assert signs(pair[0]) == signs(pair[1]), name

    pair = two_kiosks()
    for app, values in zip(pair, (("+4", "+4", "+4"), ("-1", "?", "+2")), strict=True):
        app.start()
        app.tap("c3", values[0], "c4", values[1], "d3", "b3", values[2], "b4")
        app.wait(2)
        app.speaker.said.clear()
    mend = _("Correct {square}").format(square="c4")
    both("Undo", "Undo", "Undo", "Redo", "Redo", "Redo", "Turn")
    both("c4", mend, "+4", "Undo", "c4", mend, "Move", "d3", "Undo", "Redo")
    both("Menu", "Move tapped twice", "c4", "Yes", "Undo")
    both("Menu", "Home", "History", f"game {pair[0].stored()[0].id}", "Go on with the game")
    for app in pair:
        app.kiosk.press("repeat")
        app.close()
    assert signs(pair[0]) == signs(pair[1])
    assert pair[0].game != pair[1].game

    pair = two_kiosks()
    assert signs(pair[0]) == signs(pair[1])
    both("Undo", "Redo")
    assert len(pair[0].game.moves) == 5


def test_tiles_that_the_scoring_turned_are_face_down_at_once_when_play_resumes(app):
    game = sample("two-players")
    app.start(game.setup)
    app.play(game.moves)
    app.type("enter", "backspace", "y")
    assert not any(
        isinstance(shape, Text) and shape.box.x < 450 and "−2" in shape.text for shape in app.shapes
    )
