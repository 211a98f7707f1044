from datetime import UTC, date, datetime

import pytest

from tests.companion.record.records import PLAYERS, game_of, refusal


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-26", "2026/12/26", "2026.12.26", "20261226", "2026-12-26 00:00:00"),
        *("26/12/2026", "12/26/2026", "26-12-2026", "26.12.2026", "26.12.26", "26/12/26"),
        *("26 Dec 2026", "26-Dec-26", "December 26, 2026", "Saturday 26th of December, 2026"),
        *("za 26 december 2026", "Samstag, den 26. Dezember 2026", "12/26/2026 7:30 PM"),
        "2026-12-26 # Boxing Day",
    ],
)
def test_the_usual_spellings(text):
    assert game_of(f"{PLAYERS}date: {text}").date == date(2026, 12, 26)


@pytest.mark.parametrize("text", ["01.03.2026", "1. März 2026", "1 mrt 2026", "Mar 1, 2026"])
def test_full_stops_and_month_names_settle_the_order(text):
    assert game_of(f"{PLAYERS}date: {text}").date == date(2026, 3, 1)


@pytest.mark.parametrize("text", ["01/02/2026", "1-2-2026"])
def test_an_ambiguous_date_is_refused_with_both_readings(text):
    message = refusal(f"{PLAYERS}date: {text}")
    assert "line 2" in message
    assert "2026-01-02 or 2026-02-01" in message


@pytest.mark.parametrize("text", ["2026-02-30", "2026-26-12", "46382", "26 December", "today"])
def test_what_is_no_date(text):
    assert f"line 2: '{text}' is not a date" in refusal(f"{PLAYERS}date: {text}")


@pytest.mark.parametrize(
    "text",
    [
        *("2026-12-26T19:30:00Z", "2026-12-26 19:30", "12/26/2026 7:30 PM"),
        *("2026-12-27T01:00:00+05:30", "2026-12-26t14:30:00.25-0500", "2026-12-26 20:30 +01:00"),
    ],
)
def test_the_end_is_kept_in_utc(text):
    assert game_of(f"{PLAYERS}ended: {text}").ended == datetime(2026, 12, 26, 19, 30, tzinfo=UTC)


@pytest.mark.parametrize(
    "text", ["2026-12-26", "2026-12-26 25:00", "2026-12-26 19:30 CET", "0001-01-01T00:00+01:00"]
)
def test_what_is_no_moment(text):
    assert "line 2" in refusal(f"{PLAYERS}ended: {text}")


@pytest.mark.parametrize(("short", "year"), [(98, 1998), (69, 1969), (68, 2068)])
def test_a_year_of_two_digits(short, year):
    assert game_of(f"{PLAYERS}date: 26/12/{short}").date == date(year, 12, 26)
