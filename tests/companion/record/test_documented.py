import json
import re
from pathlib import Path

from companion.rules.totals import scores
from kiosk.config import parse_config
from tests.companion.record.records import game_of, refusal

PAGE = Path(__file__).parents[3] / "docs" / "formats.md"


def test_the_examples_in_the_manual_do_what_it_says():
    examples = re.findall(r"```\w+\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    record, board, error, result, config = examples
    assert scores(game_of(record)) == json.loads(result)["scores"]
    assert len(game_of(board).moves) == 34
    mistyped = record.replace("green: Anna\n", "").replace("2026-12-26", "01/02/2026")
    assert error == f"isis-osiris: {refusal(mistyped)}\n"
    assert not parse_config(config.encode(), PAGE).faults
