import re
import shutil

import pytest

from companion.rules.pieces import Colour
from companion.rules.setup import Level, Player
from kiosk.language import Language
from kiosk.voice.packs import ASSETS, Pack
from kiosk.voice.phrases import Name

GREEN = ASSETS / "voice" / "nl" / "green.ogg"


def record(own, *names):
    paths = tuple(own / name for name in names)
    for path in paths:
        path.parent.mkdir(exist_ok=True)
        path.touch()
    return paths


def test_without_recordings_the_packaged_clip_is_played(tmp_path):
    assert Pack(Language.DUTCH, None).files("green") == (GREEN,)
    assert Pack(Language.DUTCH, tmp_path / "missing").files("green") == (GREEN,)


def test_recordings_come_first_and_the_packaged_clip_last(tmp_path):
    own = record(tmp_path, "nl/green.wav", "nl/green.ogg", "nl/green.flac", "nl/green.mp3")
    assert Pack(Language.DUTCH, tmp_path).files("green") == (*own, GREEN)


def test_the_letter_case_of_a_recording_does_not_matter(tmp_path):
    own = record(tmp_path, "nl/Green.WAV")
    assert Pack(Language.DUTCH, tmp_path).files("green") == (*own, GREEN)


def test_other_clips_languages_and_formats_are_left_alone(tmp_path):
    record(tmp_path, "nl/green-wins.wav", "de/green.wav", "nl/green.m4a", "nl/._green.wav")
    assert Pack(Language.DUTCH, tmp_path).files("green") == (GREEN,)


def test_a_sound_is_replaced_in_every_language(tmp_path):
    own = record(tmp_path, "sounds/win.mp3")
    for language in Language:
        pack = Pack(language, tmp_path)
        assert pack.sound("win") == (*own, ASSETS / "sounds" / "win.ogg")
        assert pack.sound("flip") == (ASSETS / "sounds" / "flip.ogg",)


def test_the_folder_is_listed_only_once(tmp_path):
    own = record(tmp_path, "nl/green.wav")
    pack = Pack(Language.DUTCH, tmp_path)
    shutil.rmtree(tmp_path / "nl")
    assert pack.files("green") == (*own, GREEN)


def test_a_folder_that_cannot_be_listed_is_named_and_passed_over(tmp_path, caplog):
    record(tmp_path, "nl")
    assert Pack(Language.DUTCH, tmp_path).files("green") == (GREEN,)
    assert str(tmp_path / "nl") in caplog.text


def test_a_recorded_name_serves_every_language_and_falls_back_to_the_colour(tmp_path):
    own = record(tmp_path, "names/Name-Zoe\N{COMBINING DIAERESIS}.mp3")
    for language in Language:
        pack = Pack(language, tmp_path)
        name = pack.called(Player(Colour.GREEN, "Zoë"))
        assert pack.files(name) == (*own, ASSETS / "voice" / language / "green-listed.ogg")


@pytest.mark.parametrize(
    "player",
    [Player(Colour.RED), Player(Colour.RED, "Ben"), Player(Colour.RED, "Anna", Level.EASY)],
)
def test_the_computer_and_a_name_without_a_recording_are_called_by_colour(tmp_path, player):
    record(tmp_path, "names/name-anna.wav")
    assert Pack(Language.DUTCH, tmp_path).called(player) is Colour.RED


def test_any_name_gets_a_file_of_its_own_in_the_folder_of_names(tmp_path):
    names = ["Anna", "../nl/green", "..", "/etc/x", "a\\b", "a:b", "a.b", "a_b", "a b", "con"]
    names += ["?", "*", "王", "😀" * 60, "𠀀" * 60, "İ", "a\0b", "Anna\n"]
    pack = Pack(Language.DUTCH, tmp_path)
    paths = [pack.place_for(Name(name)) for name in names]
    assert {path.parent for path in paths} == {tmp_path / "names"}
    assert all(re.fullmatch(r"name-[\w -]+\.wav", path.name) for path in paths)
    record(tmp_path, *paths)
    pack.list_folders()
    assert [pack.files(Name(name)) for name in names] == [(path,) for path in paths]
    assert len(set(paths)) == len(names)
