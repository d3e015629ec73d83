"""What an archive holds. Every model and field is named here, as exported or as withheld.

A test fails on one that isn't. Export only what any visitor could learn, or the rules need.
"""

from collections.abc import Callable
from dataclasses import dataclass

from django.apps import apps

from gamemaster.archives import redaction
from gamemaster.packing.package import Migration
from gamemaster.packing.schema import known_migrations
from leagues.models import Game
from leagues.raw_rows import Field, Model


@dataclass(frozen=True)
class Exported:
    fields: str
    withheld: str = ""  # An import gives these their defaults.
    sift: Callable[[Game, redaction.Rows], redaction.Rows] | None = None
    game: str = "game"  # The lookup from a row to its game.

    def fields_of(self, model: Model) -> list[Field]:
        by_name = {field.name: field for field in model._meta.concrete_fields}
        return [by_name[name] for name in ("id", *self.fields.split())]


# A table comes after those that it refers to. An exported reference to a user is the name alone.
EXPORTED = {
    "leagues.Game": Exported(
        "slug name rules status hold_reason turn time_zone deadline_days deadline_time "
        "odds_enabled takes_applications runs_when_ready trades_need_approval seals_match_files "
        "computer_trades test_seed next_settings later_settings private logo colour welcome",
        withheld="solo_player",
        game="pk",
    ),
    "leagues.Season": Exported("game turn number settings calendar detail records"),
    "leagues.Session": Exported(
        "game turn season number kind name seed opened_at deadline forced excuses_all played_at",
        withheld="deadline_set_at due_at check_at attempts attempted_at",
        sift=redaction.without_unplayed_seed,
    ),
    "leagues.Postponement": Exported("game season session deadline"),
    "leagues.Commitment": Exported("game season session seed_hash at reason seed"),
    "leagues.UndoneRun": Exported(
        "game season session seed deadline rolled fixtures lots excused orders_used bids_used",
        sift=redaction.without_sealed_rolls,
    ),
    "leagues.Competition": Exported("game turn season key name kind league division order detail"),
    "leagues.Notice": Exported(
        "game turn in_run topic text audience club player", sift=redaction.public_notices
    ),
    "leagues.Picture": Exported("game key data"),
    "leagues.LogEntry": Exported("game at by text"),
    "clubs.Club": Exported(
        "game number name stadium nickname seat league division active detail chosen_kit crest",
        withheld="manager",
    ),
    "clubs.Tenure": Exported(
        "club name first_turn last_turn started_at ended_at named_at former_names renamed_at",
        withheld="user earlier_name takes_computer_offers leaves_sides_to_computer",
        game="club__game",
    ),
    "clubs.SeatRecord": Exported("game turn computer_clubs"),
    "finance.Account": Exported("game club currency balance"),
    "finance.Entry": Exported(
        "game turn club season session currency amount balance reason cause_kind cause_key fine "
        "debt_change"
    ),
    "finance.Refund": Exported("game turn fine"),
    "players.Player": Exported("game turn number name club status position age skill detail"),
    "matches.Fixture": Exported(
        "game turn number season session competition round stage home away neutral decider "
        "referee home_goals away_goals home_shootout away_shootout extra_time award played_on "
        "first_leg"
    ),
    "matches.Match": Exported(
        "game turn fixture engine file report", sift=redaction.without_sealed_files
    ),
    "matches.Likelihood": Exported(
        "game turn match runs home_win draw away_win home_goals away_goals from_report",
        sift=redaction.without_sealed_likelihoods,
    ),
    "matches.Orders": Exported(
        "club season session number data sent_at origin known_fixtures",
        withheld="sent_by",
        sift=redaction.orders_used,
        game="club__game",
    ),
    "matches.Reopening": Exported("club season session part", game="club__game"),
    "matches.Appearance": Exported(
        "game turn fixture competition club player skill position started minutes goals assists "
        "saves conceded yellow red injured rating"
    ),
    "matches.Standing": Exported(
        "game turn competition group place club played won drawn lost goals_for goals_against "
        "away_goals points adjustment note form zone given"
    ),
    "matches.Honour": Exported(
        "game turn season title club player former_player competition manager"
    ),
    "matches.PlayerTotal": Exported(
        "game turn season club player former_player matches minutes goals assists yellow red "
        "rated ratings matches_in_goal minutes_in_goal saves conceded clean_sheets"
    ),
    "matches.ManagerTotal": Exported(
        "game turn season club name played won drawn lost goals_for goals_against"
    ),
    "auctions.Lot": Exported("game turn number season session reserve detail"),
    "auctions.Sale": Exported("game turn lot winner price bids"),
    "auctions.Bids": Exported(
        "game turn club season session number data sent_at undone_lots",
        withheld="sent_by",
        sift=redaction.bids_used,
    ),
    "auctions.Offer": Exported(
        "game number proposer partner terms proposer_gives partner_gives offered_at status why "
        "changed_at season session deal made_in_turn reversed_in_turn proposer_computer "
        "partner_computer",
        withheld="message counters",
        sift=redaction.public_offers,
    ),
    "auctions.Transfer": Exported("game turn season session kind player seller buyer price trade"),
    "community.Post": Exported(
        "game number kind thread author club title body status written_at edited_at edited_by_gm "
        "counted_in",
        sift=redaction.without_hidden_words,
    ),
    "community.Poll": Exported("game number question answers closes_at"),
    "community.Vote": Exported(
        "game poll choice total", withheld="voter club", sift=redaction.vote_totals
    ),
    "community.Prediction": Exported(
        "game user season session match home_goals away_goals", sift=redaction.settled_predictions
    ),
    "community.Tally": Exported("game turn rates participation withdrawn"),
    # A run's snapshot is the engine's state, which holds no orders, bids or seeds.
    "gamemaster.Run": Exported(
        "game turn session state_before rolled orders_used", sift=redaction.without_sealed_rolls
    ),
    "gamemaster.Ruling": Exported("game turn number kind text reason clubs terms at reverses"),
}
PEOPLE = ("id", "username")  # All that is exported about people who posted or predicted.

WITHHELD = {
    # Private to one or two people.
    "community.Message",
    "leagues.Mail",
    "matches.Challenge",
    "leagues.Subscription",
    "leagues.Token",
    "matches.Draft",
    "matches.SavedLineup",
    "messaging.MailedSheet",
    "messaging.Reply",
    "messaging.ReplySetting",
    # These belong to the present managers and GMs, who don't come with the game.
    "auctions.Listing",
    "clubs.Application",
    "clubs.Invitation",
    "clubs.ListedManager",
    "clubs.StandIn",
    "gamemaster.BoardTarget",
    "gamemaster.SoloRun",
    "leagues.ChatChannel",
    "leagues.ChatPost",
    "leagues.Game_gms",
    "matches.Absence",
    # These are worked out again after an import.
    "analysis.Analysis",
    "analysis.Mark",
    "analysis.MatchOdds",
    "analysis.Projection",
    "analysis.Stake",
    "zine.Issue",
    # These belong to the whole site.
    "account.EmailAddress",
    "account.EmailConfirmation",
    "admin.LogEntry",
    "auth.Group",
    "auth.Group_permissions",
    "auth.Permission",
    "auth.User",
    "auth.User_groups",
    "auth.User_user_permissions",
    "contenttypes.ContentType",
    "gamemaster.DeletedAccount",
    "gamemaster.SiteOptions",
    "gamemaster.MoveInDraft",
    "gamemaster.MoveInFile",
    "gamemaster.Uptime",
    "hosting.BackupFile",
    "hosting.Stamp",
    "messaging.AccountMail",
    "messaging.Inbox",
    "sessions.Session",
}


def exported_models() -> dict[Model, Exported]:
    return {apps.get_model(label): exported for label, exported in EXPORTED.items()}


def schema() -> set[Migration]:
    """The migrations that have shaped the exported tables."""
    labels = {model._meta.app_label for model in exported_models()}
    return {(app, name) for app, name in known_migrations() if app in labels}
