from django.conf import settings

from hosting.demo import GM, MANAGER, RIVAL, make_demo
from hosting.management.commands import serve
from hosting.secret_files import read_or_create

ROLES = {
    MANAGER: "manages a club in each game",
    RIVAL: "manages that club's next opponent",
    GM: "runs both games, from the admin",
}


class Command(serve.Command):
    help = "Serve a demo site with a game of each rule set, making it first if need be."

    def handle(self, *, host: str, port: int, **_: object) -> None:
        # Kept in the data folder, so that the logins stay the same from one start to the next.
        self.passwords = {
            name: read_or_create(settings.DATA_DIR / "demo" / name)[:14] for name in ROLES
        }
        make_demo(self.passwords, self.stdout.write)
        super().handle(host=host, port=port)

    def announce(self, url: str) -> None:
        self.stdout.write("\nLog in as:")
        for name, role in ROLES.items():
            self.stdout.write(f"  {name:<13} password {self.passwords[name]}  ({role})")
        self.stdout.write(
            "\nWith any of these, Play now on the home page starts a game of your own."
        )
        super().announce(url)
