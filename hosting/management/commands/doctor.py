from django.core.management import CommandError

from hosting.checklist import run_checks
from hosting.management.base import FarPostCommand


class Command(FarPostCommand):
    help = "Check the address, HTTPS, mail, sweeps, disk, clock and backups, and say what to do."

    def handle(self, **_: object) -> None:
        checks = run_checks()
        for check in checks:
            self.stdout.write(f"{'FAIL' if check.advice else 'ok':<6}{check.name}: {check.found}")
            if check.advice:
                self.stdout.write(f"{'':<6}{check.advice}")
        if failed := [check.name for check in checks if check.advice]:
            self.stdout.flush()
            raise CommandError(f"Still to put right: {', '.join(failed)}.")
