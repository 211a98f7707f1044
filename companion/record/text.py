"""From the bytes that an editor or a spreadsheet saved to numbered lines of text."""

import codecs
import re
from collections.abc import Iterator

from companion.record.errors import RecordError

# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
ESCAPED_1252 = dict(enumerate(bytes(range(0x80, 0x100)).decode("cp1252", "replace"), 0xDC80))
DOCUMENTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
LINE_ENDS = ("\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad\x1a"
LINE_LIMIT = 1_000  # characters
TOO_LONG = f"the line is longer than {LINE_LIMIT:,} characters", "Shorten or split it"
SAVE_AS_TEXT = "Save it as plain text or CSV, in UTF-8"


def decoded(source: str | bytes) -> str:
    """The text, with a plain line feed at the end of each line."""
    text = source if isinstance(source, str) else _decode(source)
    if "\0" in text:
        raise RecordError("this is not a text file", SAVE_AS_TEXT)
    for line_end in LINE_ENDS:
        text = text.replace(line_end, "\n")
    for character in INVISIBLE:
        text = text.replace(character, "")
    return text


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank. They are not trimmed: a tab may stand for an empty cell."""
    number, position = 1, 0
    for line in re.finditer(r"\S.*", text):
        number += text.count("\n", position, line.start())
        start, position = text.rfind("\n", 0, line.start()) + 1, line.end()
        yield number, text[start:position]


def _decode(data: bytes) -> str:
    if data.startswith(DOCUMENTS):
        raise RecordError("this is a document or a workbook, not a text file", SAVE_AS_TEXT)
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise RecordError("this is not a text file, or it is cut off", SAVE_AS_TEXT) from None
    if b"\0" in data:
        raise RecordError("this is not a text file", SAVE_AS_TEXT)
    try:
        return data.decode()
    except UnicodeDecodeError:
        # Windows-1252, except for what is UTF-8: files get joined from several editors.
        return data.decode(errors="surrogateescape").translate(ESCAPED_1252)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every second byte.
    even, odd = data[:200:2].count(0), data[1:200:2].count(0)
    if max(even, odd) > len(data[:200]) // 4:
        return "utf-16-be" if even > odd else "utf-16-le"
    return None
