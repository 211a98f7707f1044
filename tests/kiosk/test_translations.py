import ast
import datetime
import re
import shutil
from string import Formatter

import pytest
from babel import Locale

from companion.rules.pieces import Colour
from kiosk import language, words
from kiosk.language import Language, _, ngettext
from kiosk.voice.phrases import CLIPS
from scripts import translations
from scripts.translations import LOCALE, SOURCE, as_mo, as_po, read, untranslated, updated
from tests.kiosk.driver import sample
from tests.kiosk.tour import NAMES, named

TRANSLATED = [each for each in Language if each is not Language.ENGLISH]
MARKERS = {"_", "N_", "ngettext", "pgettext"}
THE_SAME_EVERYWHERE = {"Isis & Osiris", "BG Stats", "English", "Nederlands", "Deutsch"}


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use(Language.ENGLISH)


@pytest.fixture(scope="module")
def messages():
    return list(translations.extracted())


def screen_po(code, folder=LOCALE):
    return folder / code / "LC_MESSAGES" / "screen.po"


def fields(text):
    return {field for _text, field, _spec, _how in Formatter().parse(text) if field is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_catalogue_has_the_messages_of_the_source_and_no_others(code, messages):
    """Run scripts/translations.py if this fails."""
    written = read(screen_po(code))
    assert {(m.context, m.id) for m in written if m.id} == {(m.context, m.id) for m in messages}
    assert not written.obsolete


@pytest.mark.parametrize("code", TRANSLATED)
def test_every_message_is_translated_with_the_same_fields(code):
    written = read(screen_po(code))
    assert [message.id for message in untranslated(written)] == []
    for message in written:
        if message.pluralizable:
            assert list(map(fields, message.string)) == list(map(fields, message.id)), message.id
        elif message.id:
            assert fields(message.string) == fields(message.id), message.id


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_fresh(code):
    file = screen_po(code)
    assert file.with_suffix(".mo").read_bytes() == as_mo(read(file))


def unmarked(node):
    """The strings that are neither docstrings nor given to the catalogue."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise():
            return
        case ast.Call(ast.Name(name)) if name in MARKERS:
            return
        case ast.Constant(str(text)):
            yield text
    for child in ast.iter_child_nodes(node):
        yield from unmarked(child)


def test_no_sentence_bypasses_the_catalogue():
    files = [*SOURCE.glob("screens/**/*.py"), *SOURCE.glob("widgets/*.py")]
    files += [SOURCE / "words.py", SOURCE / "app" / "status_bar.py"]
    prose = re.compile(r"[A-Z][a-z]+\b|[a-z]{2,} [a-z]{2,}")
    found = {
        text
        for file in files
        for text in unmarked(ast.parse(file.read_bytes()))
        if prose.search(text) and not re.fullmatch(r"Screen|Box|Button", text)  # quoted types
    }
    assert found == THE_SAME_EVERYWHERE


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("colour", Colour)
def test_a_colour_is_written_as_it_is_spoken(code, colour):
    language.use(code)
    spoken = language.catalogue("voice", code).gettext(CLIPS[colour])
    assert words.colour_name(colour).lower() in spoken.lower().rstrip(".").split()


def test_the_dutch_rules_use_the_words_of_the_edition(app):
    app.kiosk.preferences.change(language=Language.DUTCH)
    app.look()
    app.tap("How to play")
    read_so_far = ""
    while app.words not in read_so_far:
        read_so_far += app.words
        app.tap("Next")
    for word in ("speelsteen", "puntentegel", "telsteen", "scorespoor", "speelvlak"):
        assert word in read_so_far
    assert "De puntentelling" in read_so_far


@pytest.mark.parametrize(
    ("code", "win", "date", "moves", "mean"),
    [
        ("en", "A, B and C share the win!", "3 Mar 2026", ["1 move", "2 moves"], "−1.5"),
        ("nl", "A, B en C delen de winst!", "3 mrt 2026", ["1 zet", "2 zetten"], "−1,5"),
        ("de", "A, B und C gewinnen gemeinsam!", "3. März 2026", ["1 Zug", "2 Züge"], "−1,5"),
    ],
)
def test_lists_dates_plurals_and_decimals(code, win, date, moves, mean):
    language.use(Language(code))
    assert _("{names} share the win!").format(names=words.listed("ABC")) == win
    assert words.day(datetime.date(2026, 3, 3)) == date
    assert len({words.month_name(month) for month in range(1, 13)}) == 12
    assert [ngettext("{count} move", "{count} moves", n).format(count=n) for n in (1, 2)] == moves
    assert words.signed_tenths(-1.5) == mean


def test_the_language_can_be_changed_in_a_game(app):
    app.start(named(sample("two-players"), NAMES).setup)
    app.tap("c3", "Menu", "Settings", "Deutsch", "Back", "Back", "c3")
    assert "c3 ist besetzt" in app.words


def test_an_update_keeps_translations_and_drops_what_is_gone(messages):
    old = read(screen_po("nl"))
    old.add("Gone", "Weg")
    del old["Green"]
    new = updated(old, messages)
    assert [message.id for message in untranslated(new)] == ["Green"]
    assert new["Yellow"].string == "Geel"
    assert not re.search(rb"Gone|#:|Date:|Translator|EMAIL", as_po(new))


def test_a_new_language_starts_empty_and_changes_no_other(tmp_path, messages):
    folder = shutil.copytree(LOCALE, tmp_path / "locale")
    translations.start(Locale("pl"), folder)
    missing = list(translations.refresh(folder))
    polish = read(screen_po("pl", folder))
    assert polish.num_plurals == len(polish["{count} move"].string) == 3
    assert len(missing) == len({(m.context, m.id) for m in messages}) + len({*CLIPS.values()})
    assert as_mo(read(screen_po("nl", folder))) == as_mo(read(screen_po("nl")))
    with pytest.raises(FileExistsError):
        translations.start(Locale("nl"), folder)
