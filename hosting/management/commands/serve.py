from hosting.management.serving import ServingCommand


class Command(ServingCommand):
    help = "Serve the site, and play each session at its deadline."
