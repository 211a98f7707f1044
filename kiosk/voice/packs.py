"""Where the clips are: a family's own recordings first, then those in the package."""

import logging
from pathlib import Path

from kiosk.language import Language

ASSETS = Path(__file__).parent.parent / "assets"
SOUNDS = ("stone", "tile", "flip", "undo", "lead", "decider", "star", "win")
SUFFIXES = (".wav", ".ogg", ".flac", ".mp3")

log = logging.getLogger(__name__)


class Pack:
    """The files for one language. Of each answer, the first file that decodes is to be played.

    `own` holds a folder for each language, and `sounds`. They are listed once, here, so that
    looking up a clip never waits for the card.
    """

    def __init__(self, language: Language, own: Path | None = None) -> None:
        self.language = language
        self._own_clips = _recordings(own / language) if own else {}
        self._own_sounds = _recordings(own / "sounds") if own else {}

    def files(self, clip: str) -> tuple[Path, ...]:
        return (*self._own_clips.get(clip, ()), ASSETS / "voice" / self.language / f"{clip}.ogg")

    def sound(self, name: str) -> tuple[Path, ...]:
        return (*self._own_sounds.get(name, ()), ASSETS / "sounds" / f"{name}.ogg")


def _recordings(folder: Path) -> dict[str, list[Path]]:
    """The sound files in a folder by their lower-case names, in the order of SUFFIXES."""
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return {}
    except OSError as error:
        log.warning("Cannot read the recordings in %s: %s", folder, error.strerror)
        return {}
    recordings: dict[str, list[Path]] = {}
    for suffix in SUFFIXES:
        for path in paths:
            if path.suffix.lower() == suffix:
                recordings.setdefault(path.stem.lower(), []).append(path)
    return recordings
