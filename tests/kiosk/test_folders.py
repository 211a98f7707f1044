from pathlib import Path

import platformdirs

from kiosk import folders
from kiosk.folders import data_folder
from tests.companion.storage.folders import SERVICE, as_user, open_folder, posix_only


def test_a_given_folder_is_made_absolute_but_not_created(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert data_folder(Path("games")) == Path.cwd() / "games"
    assert data_folder(Path("~/games")) == Path.home() / "games"
    assert not any(tmp_path.iterdir())


@posix_only
def test_the_service_s_folder_is_the_default_where_it_may_be_read(monkeypatch):
    monkeypatch.setenv("HOME", "/home/anna")
    own = platformdirs.user_data_path("isis-osiris")
    with open_folder() as parent, as_user(SERVICE):
        service = parent / "service"
        monkeypatch.setattr(folders, "SERVICE_FOLDER", service)
        assert data_folder(None) == own
        service.mkdir(0o000)
        assert data_folder(None) == own
        service.chmod(0o555)
        assert data_folder(None) == service
