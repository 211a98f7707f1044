from kiosk.language import Language
from tests.kiosk.family import sample


def manners(family):
    return [(said.protected, said.interrupt) for said in family.speaker.said]


def test_a_value_is_protected_and_only_a_newer_one_or_an_undo_cuts_it_off(family):
    family.start()
    family.tap("+3", "-1", "a1", "Undo")
    assert family.heard == ["green", "plus-3", "minus-1", "yellow", "taken-back green"]
    plain, value, undo = (False, False), (True, True), (False, True)
    assert manners(family) == [plain, value, value, plain, undo]
    assert [files[-1].stem for files in family.speaker.played] == ["tile", "undo"]


def test_a_whole_game_is_told(family):
    game = sample("skipped-turn")
    family.start(game.setup)
    family.play(game.moves)
    assert family.heard[-2:] == ["yellow-skipped green", "scoring"]
    family.wait(150)
    assert "green-has zero" in family.heard
    assert family.heard[-3:] == ["yellow-has minus-4", "last-tiles", "green-wins"]
    assert all(files[-1].is_file() for said in family.speaker.said for files in said.clips)


def test_values_only_keeps_quiet_about_the_rest_unless_asked(family):
    family.tap("Settings", "Values only")
    family.start()
    family.tap("a1", "+2", "b1", "Undo")
    family.kiosk.press("repeat")
    assert family.heard == ["plus-2", "", "yellow"]
    assert manners(family)[1] == (False, True)


def test_silent_is_silent(family):
    family.tap("Settings", "Silent")
    family.start()
    family.tap("a1", "+2", "b1", "Undo")
    assert (family.speaker.said, family.speaker.played) == ([], [])


def test_the_language_can_change_mid_game(family):
    family.start()
    family.tap("a1", "Menu", "Settings", "Deutsch", "Back", "Back", "+2")
    assert family.kiosk.settings.language is Language.GERMAN
    assert family.speaker.said[-1].clips[0][-1].parts[-2:] == ("de", "plus-2.ogg")
    assert len(family.game.moves) == 1
