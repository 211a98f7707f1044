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
from tests.kiosk.named_games import NAMES, named

TRANSLATED = [each for each in Language if each is not Language.ENGLISH]
MARKERS = {"_", "N_", "ngettext", "pgettext"}
THE_SAME_EVERYWHERE = {"Isis & Osiris", "BG Stats", "English", "Nederlands", "Deutsch"}
# In their place: vakje, tegel, steen, punten tellen; Feld, Plättchen, Stein, Punkte zählen, du.
NOT_OUR_WORDS = {
    "nl": r"(?i)speelvlak|\bveld|puntentegel|fiche|kaartje|speelste|\bpion|puntentelling"
    r"|geschiedenis|statistiek|ongedaan|annuleren|corrig|\buw?\b",
    "de": r"(?i:spielstein|kachel|kärtchen|spielfeld|wertung|chronik|statistik|korrigier"
    r"|korrektur|optionen|\bpartie)|\w (Sie|Ihre?)\b",
}
# The rules never deal one of these, and "Stars" heads a column.
NEVER_ONE = {"Stars", "Take {count} stones each.", "Deal {count} tiles each, face down."}
PLURALS = {
    "nl": "spellen|zetten|punten|tegels|stenen|sterren|overwinningen",
    "de": "Spiele|Züge|Punkte|Steine|Sterne|Siege",
}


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


def test_no_message_stands_inside_an_f_string():
    """On Python 3.11, Babel does not find it there."""
    hidden = [
        f"{file.name}: {ast.unparse(call)}"
        for file in LOCALE.parent.rglob("*.py")
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.JoinedStr)
        for call in ast.walk(node)
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in MARKERS
    ]
    assert hidden == []


def unmarked(node):
    """The strings that are neither docstrings, quoted types nor given to the catalogue."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Raise():
            return
        case ast.Call(ast.Name(name)) if name in MARKERS:
            return
        case ast.Constant(str(text)):
            yield text
    types = (getattr(node, "annotation", None), getattr(node, "returns", None))
    for child in ast.iter_child_nodes(node):
        if child not in types:
            yield from unmarked(child)


def test_no_sentence_bypasses_the_catalogue():
    files = [*SOURCE.glob("screens/**/*.py"), *SOURCE.glob("widgets/*.py")]
    files += [SOURCE / "words.py", SOURCE / "app" / "status_bar.py"]
    prose = re.compile(r"[A-Z][a-z]+\b|[a-z]{2,} [a-z]{2,}")
    found = {
        text
        for file in files
        for text in unmarked(ast.parse(file.read_bytes()))
        if prose.search(text)
    }
    assert found == THE_SAME_EVERYWHERE


@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("colour", Colour)
def test_a_colour_is_written_as_it_is_spoken(code, colour):
    language.use(code)
    spoken = language.catalogue("voice", code).gettext(CLIPS[colour])
    assert words.colour_name(colour).lower() in spoken.lower().rstrip(".").split()


def pairs(code):
    """Each English text of the screens and the voice, with its translation."""
    for domain in ("screen", "voice"):
        for message in read(screen_po(code).with_stem(domain)):
            if message.pluralizable:
                yield from zip(message.id, message.string, strict=True)
            elif message.id:
                yield message.id, message.string


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_thing_has_one_word_and_a_child_knows_it(code):
    assert [text for _english, text in pairs(code) if re.search(NOT_OUR_WORDS[code], text)] == []


@pytest.mark.parametrize(
    ("english", "dutch", "german"),
    [
        ("Undo", "Zet terug", "Rückgängig"),
        ("Redo", "Opnieuw", "Wiederholen"),
        ("Back", "Terug", "Zurück"),
        ("Missed move", "Zet toevoegen", "Zug nachtragen"),
    ],
)
def test_the_labels_that_are_easily_confused(english, dutch, german):
    for code, label in (("nl", dutch), ("de", german)):
        assert {text for source, text in pairs(code) if source == english} == {label}
        if english in ("Redo", "Back"):
            assert {source for source, text in pairs(code) if text == label} == {english}


@pytest.mark.parametrize("code", TRANSLATED)
def test_no_plural_can_follow_a_one(code):
    """Neither in a sentence without plural forms, nor as the caption of a figure."""
    plural = PLURALS[code]
    written = (m for m in read(screen_po(code)) if m.id and m.id not in NEVER_ONE)
    single = (m.string for m in written if not m.pluralizable)
    counted = re.compile(rf"\{{\w+\}} ({plural})\b|^({plural})$", re.IGNORECASE)
    assert [text for text in single if counted.search(text)] == []


@pytest.mark.parametrize(
    ("code", "win", "date", "moves", "mean"),
    [
        ("en", "A, B and C share the win!", "3 Mar 2026", ["1 move", "2 moves"], "−1.5"),
        ("nl", "A, B en C winnen samen!", "3 mrt 2026", ["1 zet", "2 zetten"], "−1,5"),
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
