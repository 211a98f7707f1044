"""One word a thing, and one thing a word."""

import ast
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]


def test_no_two_classes_share_a_name():
    files = (
        file for top in ("companion", "hardware", "kiosk") for file in (ROOT / top).rglob("*.py")
    )
    nodes = (node for file in files for node in ast.parse(file.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
