"""The keeper's work at the disk. Nothing here raises for a fault: each becomes news or trouble."""

import logging
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from companion.rules.game import Game
from companion.storage.backlog import Writes
from companion.storage.database import empty, look, salvaged
from companion.storage.errors import FAULTS, UnreadableGame, is_damage, trouble_from
from companion.storage.faults import News, StorageFault
from companion.storage.store import Store
from companion.storage.writer import Writer

T = TypeVar("T")
log = logging.getLogger(__name__)


class Scribe:
    def __init__(self, folder: Path) -> None:
        """Takes the lock and reads what a start needs. A healthy start writes nothing."""
        self.current: Game | None = None
        self.settings: dict[str, object] = {}
        """These two as last stored. A rescue puts them back, whatever the damage took."""
        self.news: tuple[News, ...] = ()
        self.connected = False
        self.dropped = False
        """The last write had a game that cannot be stored."""
        self._folder = folder
        self._writer = Writer(folder, self._restore)
        self._unreadable: str | None = None
        self._damage_told = False
        self._last_fault = ""
        with suppress(OSError):
            self._writer.lock.take()
        with suppress(*FAULTS):  # The first write meets the same fault, and reports it.
            self._start()

    def write(self, writes: Writes) -> StorageFault | None:
        """What kept them from being stored."""
        if self.connected and not writes:
            return None

        def job(store: Store) -> bool:
            if self._unreadable and store.current_id() == self._unreadable:
                store.point_at(None)
            return writes.apply(store)

        try:
            self.dropped = not self._writer.do(job)
        except Exception as fault:
            if repr(fault) != self._last_fault:
                log.warning("Cannot save: %r", fault)
            self._last_fault, self.connected = repr(fault), False
            return trouble_from(fault, self._folder)
        self._last_fault, self.connected, self._damage_told = "", True, False
        self.settings |= writes.settings
        self.current = writes.current_after(self.current)
        return None

    def answer(
        self, job: Callable[[Store], T], unsaved: Writes, trouble: StorageFault | None
    ) -> T | None:
        def noting_edits(store: Store) -> tuple[T, Game | None]:
            before = store.connection.total_changes
            answer = job(store)
            edited = store.connection.total_changes > before
            return answer, store.current() if edited else self.current

        try:
            if trouble:
                with closing(self._stand_in(unsaved)) as store:
                    return job(store)
            answer, self.current = self._writer.do(noting_edits)
        except Exception:
            log.exception("A job on the history failed")
            return None
        self._damage_told = False
        return answer

    def close(self) -> None:
        self._writer.close()

    def _start(self) -> None:
        try:
            look(self._folder, self._take_in)
        except FAULTS as fault:
            if not is_damage(fault):
                raise
            log.warning("The database is damaged: %s", fault)
            self._tell_of_damage()
            with closing(salvaged(self._folder)) as store:
                self._take_in(store)
            self._writer.rescue()

    def _take_in(self, store: Store) -> None:
        self.settings = store.settings()
        try:
            self.current = store.current()
        except UnreadableGame as error:
            log.warning("%s", error)
            self._unreadable = store.current_id()
            self.news += (News.GAME_UNREADABLE,)

    def _restore(self, store: Store) -> None:
        self._tell_of_damage()
        for key, value in self.settings.items():
            store.remember(key, value)
        if self.current:
            store.save(self.current, current=True)

    def _tell_of_damage(self) -> None:
        """Once, however many tries the rescue takes."""
        if not self._damage_told:
            self._damage_told = True
            self.news += (News.DAMAGED,)

    def _stand_in(self, unsaved: Writes) -> Store:
        """A read-only store in memory, as the real one will be when saving has caught up."""
        store = empty()
        try:
            look(self._folder, lambda stored: stored.connection.backup(store.connection))
        except FAULTS as fault:
            store.close()
            if not is_damage(fault):
                raise
            store = salvaged(self._folder)
        unsaved.apply(store)
        store.connection.execute("PRAGMA query_only = ON")
        return store
