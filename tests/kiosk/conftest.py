import logging

import pytest

from kiosk import language
from tests.kiosk.family import Family


@pytest.fixture
def families(caplog):
    """Makes kiosks. The kiosk survives its errors, so here any that it logs fails the test."""
    made = []

    def make(*args, **kwargs):
        made.append(Family(*args, **kwargs))
        return made[-1]

    make.errors_expected = False
    yield make
    for family in made:
        family.close()
    language.use(language.Language.ENGLISH)
    errors = [r.getMessage() for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    assert bool(errors) == make.errors_expected, "\n".join(errors)


@pytest.fixture
def family(families):
    return families()


@pytest.fixture
def family_with_history(families, tmp_path):
    return families(tmp_path)
