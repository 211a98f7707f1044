import pytest

from benchmarks import strength


def test_the_interval_is_wilsons():
    assert strength.wilson(0.9, 100) == pytest.approx((0.8256, 0.9448), abs=1e-4)
    assert strength.wilson(1.0, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_a_miss_is_reported_as_a_miss():
    results = [strength.Result(share, 0, 0) for share in (1, 1, 1, 0.5)]
    row = strength.row(strength.MATCHES["hard"], results)
    assert "87.5 %" in row
    assert "missed" in row


def test_a_run_goes_on_from_its_journal(tmp_path, capsys):
    journal = tmp_path / "journal"

    def run(games):
        strength.main(["--match", "greedy", "--games", games, "--journal", str(journal)])
        return capsys.readouterr().out

    run("2")
    table = run("3")
    assert "| greedy | 1 × random | 3 | 100.0 %" in table
    assert run("3") == table
    assert len(journal.read_text().splitlines()) == 3
