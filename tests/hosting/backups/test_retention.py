from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
import time_machine

from hosting.backups import retention

pytestmark = pytest.mark.parametrize("rules", ["mswl"])
NOON = datetime(2024, 6, 30, 12, tzinfo=UTC)  # A Sunday.


@pytest.fixture(autouse=True)
def _own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path
    retention.folder().mkdir()


def plant(occasion, times):
    for time in times:
        (retention.folder() / f"{occasion}-{time:{retention.STAMP}}.zip").touch()


def test_a_backup_is_made_once_a_day_for_the_owners_eyes_only(game):
    for hours, count in ((0, 1), (0, 1), (23, 1), (24, 2)):
        with time_machine.travel(NOON + timedelta(hours=hours), tick=False):
            retention.back_up_if_due()
        assert len(retention.backups()) == len(retention.in_folder()) == count
    assert {backup.path.stat().st_mode & 0o777 for backup in retention.in_folder()} == {0o600}


def test_seven_days_four_weeks_and_six_months_are_kept(rules):
    plant("daily", (NOON - timedelta(days=n) for n in range(400)))
    (retention.folder() / "mine.zip").touch()
    retention.rotate()
    assert [f"{backup.made_at:%m-%d}" for backup in retention.in_folder()] == [
        *(f"0{month}-01" for month in range(1, 7)),
        *("06-03", "06-10", "06-17"),
        *(f"06-{day}" for day in range(24, 31)),
    ]
    assert (retention.folder() / "mine.zip").exists()


def test_an_upgrade_that_keeps_failing_does_not_push_out_its_first_backup(rules):
    plant("before-upgrade", (NOON + timedelta(minutes=n) for n in range(20)))
    retention.rotate()
    assert [backup.made_at.minute for backup in retention.in_folder()] == [0, 17, 18, 19]


def test_a_failed_backup_leaves_the_last_one_whole(game, monkeypatch):
    path = retention.back_up("daily")
    before = path.read_bytes()

    def full_disk(handle):
        raise OSError("No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match="No space"):
        retention.write_backup(path)
    assert (path.read_bytes(), list(retention.folder().iterdir())) == (before, [path])


def test_the_owner_sees_the_last_backup_and_is_warned_when_it_is_stale(
    game, admin_client, client, gm, settings
):
    assert "not been backed up" not in admin_client.get("/admin/").text
    now = datetime.now(UTC)
    game.commitments.update(at=now - timedelta(hours=2))
    assert "has not been backed up yet" in admin_client.get("/admin/").text
    plant("daily", [now - timedelta(days=3)])
    retention.list_folder()
    assert "not been backed up for 3" in admin_client.get("/admin/").text
    plant("daily", [now - timedelta(hours=2)])
    retention.list_folder()
    settings.DATA_DIR /= "web"  # The pages are served by another machine.
    settings.DATA_DIR.mkdir()
    page = admin_client.get("/admin/").text
    assert "The last was 2" in page and "not been backed up" not in page
    assert admin_client.get("/admin/backups/").text.count("daily-") == 2
    client.force_login(gm)
    assert client.get("/admin/backups/").status_code == 403


def test_two_machines_make_one_backup_a_day_and_a_lost_ones_are_forgotten(game, settings, tmp_path):
    def back_up_on(machine, hours):
        settings.DATA_DIR = tmp_path / machine
        settings.DATA_DIR.mkdir(exist_ok=True)
        with time_machine.travel(NOON + timedelta(hours=hours), tick=False):
            retention.back_up_if_due()
            return [Path(each.folder).parent.name for each in retention.backups()]

    assert back_up_on("a", 0) == back_up_on("b", 1) == ["a"]
    assert back_up_on("b", 24) == ["a", "b"]
    assert back_up_on("b", 8 * 24) == ["b", "b"]


def test_backups_dated_in_the_future_hide_no_warning_and_push_out_no_other(game):
    now = datetime.now(UTC)
    plant("daily", [now + timedelta(days=n) for n in range(1, 400)])
    plant("daily", [now - timedelta(days=n) for n in (2, 3, 4)])
    retention.rotate()
    assert len(retention.in_folder()) == 3
    retention.list_folder()
    assert retention.is_stale(retention.backups())
