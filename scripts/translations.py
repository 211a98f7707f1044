"""Brings the screen's catalogues up to date with the source, and compiles every catalogue.

Run it after changing a message or a translation. It lists what is still to be translated.
"""

import argparse
import sys
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po, write_po

SOURCE = Path(__file__).parents[1] / "kiosk"
LOCALE = SOURCE / "locale"
_HEADERS = ("Language", "MIME-Version", "Content-Type", "Content-Transfer-Encoding", "Plural-Forms")


class Catalogue(Catalog):
    """Without Babel's dates and placeholder translators, so that a run changes only messages."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [header for header in super().mime_headers if header[0] in _HEADERS]
        return [("Project-Id-Version", "isis-osiris"), *kept]

    @mime_headers.setter
    def mime_headers(self, headers: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(headers)


def extracted() -> Iterator[Message]:
    """Every message of the screens, file by file."""
    for _file, _line, message, _comments, context in extract_from_dir(SOURCE):
        yield Message(message, context=context)


def read(file: Path) -> Catalog:
    with file.open("rb") as stream:
        return read_po(stream, abort_invalid=True)


def updated(old: Catalog, messages: list[Message]) -> Catalogue:
    """The source's messages, with the translations and comments that the old catalogue has."""
    new = Catalogue(old.locale, header_comment=old.header_comment, fuzzy=False)
    for message in messages:
        known = old.get(message.id, message.context)
        if known is None or known.id != message.id:
            known = message
        flags = known.flags & {"fuzzy"}
        new.add(message.id, known.string, (), flags, (), known.user_comments, context=known.context)
    return new


def as_po(catalogue: Catalog) -> bytes:
    stream = BytesIO()
    write_po(stream, catalogue, width=100, no_location=True)
    return stream.getvalue().rstrip() + b"\n"


def as_mo(written: Catalog) -> bytes:
    catalogue, stream = Catalogue(written.locale, fuzzy=False), BytesIO()
    for message in written:
        if message.id:
            catalogue[message.id] = message
    write_mo(stream, catalogue)
    return stream.getvalue()


def untranslated(catalogue: Catalog) -> Iterator[Message]:
    for message in catalogue:
        forms = message.string if isinstance(message.string, tuple | list) else [message.string]
        if message.id and (message.fuzzy or not all(forms)):
            yield message


def start(language: Locale, folder: Path) -> None:
    """Empty catalogues. The voice's clips are those of any language that is there already."""
    clips = [clip for clip in read(min(folder.glob("*/LC_MESSAGES/voice.po"))) if clip.id]
    screen = Catalogue(language, header_comment=f"# The screens in {language.english_name}.")
    comment = f"# What the companion says in {language.english_name}."
    voice = Catalogue(language, header_comment=comment, fuzzy=False)
    for clip in clips:
        voice.add(clip.id, auto_comments=clip.auto_comments, context=clip.context)
    home = folder / str(language) / "LC_MESSAGES"
    home.mkdir(parents=True)
    (home / "screen.po").write_bytes(as_po(screen))
    (home / "voice.po").write_bytes(as_po(voice))


def refresh(folder: Path) -> Iterator[str]:
    """Yields a line for each message that has no translation."""
    messages = list(extracted())
    for file in sorted(folder.glob("*/LC_MESSAGES/*.po")):
        catalogue = read(file)
        if file.stem == "screen":
            catalogue = updated(catalogue, messages)
            file.write_bytes(as_po(catalogue))
        file.with_suffix(".mo").write_bytes(as_mo(catalogue))
        for message in untranslated(catalogue):
            yield f"{file.relative_to(folder)}: {message.id!r}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", metavar="LANGUAGE", help="start a language, such as fr")
    new = parser.parse_args().new
    try:
        if new:
            start(Locale.parse(new), LOCALE)
            print(f"Add {new} to Language in kiosk/language.py, and to OWN_NAMES.")
        missing = list(refresh(LOCALE))
    except FileExistsError:
        parser.error(f"{new} has been started already")
    except (UnknownLocaleError, PoFileError, ValueError) as error:
        parser.error(str(error))
    print(*missing, f"{len(missing)} left to translate.", sep="\n")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
