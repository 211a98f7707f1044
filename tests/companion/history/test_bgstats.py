import datetime
import json
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest
from hypothesis import given

from companion.history.bgstats import link
from companion.record import read_games
from tests.companion.storage.folders import ROOT, game, named
from tests.strategies import any_setups, finished_games

ENDED = datetime.datetime(2026, 12, 26, 19, 5, 9, tzinfo=datetime.UTC)
NOW = ENDED.replace(day=31)


def play(played):
    address = link(played, NOW)
    assert address.startswith("https://app.bgstatsapp.com/createPlay.html?data=")
    assert address.isascii()
    return json.loads(parse_qs(urlsplit(address).query)["data"][0])


def test_a_shared_win_of_four():
    (shared,) = read_games((ROOT / "tests/games/shared-win.txt").read_bytes())
    shared = replace(shared, setup=named("Anna", "Ben", "", "A&B #+%"), ended=ENDED)
    sent = play(shared)
    assert sent["playDate"] == "2026-12-26 19:05:09"
    assert [(p["name"], p["score"], p["winner"], p["startPlayer"]) for p in sent["players"]] == [
        ("Anna", 3, False, True),
        ("Ben", 6, True, False),
        ("Black", 2, False, False),
        ("A&B #+%", 6, True, False),
    ]
    assert len(link(shared, NOW)) < 900


def test_a_player_keeps_an_id_across_colours_and_games():
    one, other = play(game(1, setup=named("Anna", "Ben"))), play(game(2, setup=named("", "Anna")))
    assert one["players"][0]["sourcePlayerId"] == other["players"][1]["sourcePlayerId"] == "06cb6d"
    assert one["sourcePlayId"] != other["sourcePlayId"]


def test_without_a_time_it_is_noon_and_without_a_date_now():
    assert play(replace(game(1), date=ENDED.date()))["playDate"] == "2026-12-26 12:00:00"
    assert play(game(1))["playDate"] == "2026-12-31 19:05:09"


def test_it_has_the_fields_that_the_android_app_insists_on():
    sent = play(game(1))
    assert (sent["game"]["noPoints"], sent["game"]["highestWins"]) == (False, True)
    assert all({"startPlayer", "winner"} <= player.keys() for player in sent["players"])


@given(finished_games(any_setups()))
def test_no_two_seats_share_an_id(played):
    ids = {player["sourcePlayerId"] for player in play(played)["players"]}
    assert len(ids) == len(played.setup.players)


def test_an_unfinished_game_has_no_link():
    with pytest.raises(ValueError, match="finished"):
        link(game(1, 35), NOW)
