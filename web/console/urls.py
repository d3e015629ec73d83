"""The console's addresses. Their names are in the admin's namespace, such as admin:console."""

from django.urls import URLPattern, path

from web.common.paths import GAME
from web.console import (
    accounts,
    archives,
    clock,
    community,
    corrections,
    divisions,
    fines,
    games,
    managers,
    market,
    moving_in,
    outbox,
    overview,
    rule_settings,
    undo,
)

ACCOUNT = "auth/user/<number:account>/"
APPLICATION = GAME + "applications/<number:application>/"
INVITATION = GAME + "invitations/<number:invitation>/"
SEAT = GAME + "managers/<number:club>/"
TRADE = GAME + "trades/<number:number>/"

urlpatterns: list[URLPattern] = [
    path(GAME, overview.console, name="console"),
    path(GAME + "start/", clock.start, name="start"),
    path(GAME + "pause/", clock.pause, name="pause"),
    path(GAME + "run/", clock.run_now, name="run_now"),
    path(GAME + "postpone/", clock.postpone, name="postpone"),
    path("new-game/", games.new_game, name="new_game"),
    path("auth/user/", accounts.accounts, name="auth_user_changelist"),
    path(ACCOUNT + "change/", accounts.account, name="auth_user_change"),
    path("auth/", accounts.redirect_to_accounts, name="app_list"),
    path(ACCOUNT + "history/", accounts.redirect_to_accounts, name="auth_user_history"),
    path("accounts/<number:account>/reset-link/", accounts.reset_link, name="reset_link"),
    path(GAME + "settings/", games.options, name="options"),
    path(GAME + "delete/", games.delete, name="delete_game"),
    path(GAME + "adopt/", games.adopt, name="adopt"),
    path(GAME + "managers/", managers.managers, name="managers"),
    path(INVITATION + "withdraw/", managers.withdraw, name="withdraw_invitation"),
    path(APPLICATION + "accept/", managers.accept, name="accept_application"),
    path(APPLICATION + "decline/", managers.decline, name="decline_application"),
    path(SEAT, managers.seat, name="seat"),
    path(SEAT + "take/", managers.take_club, name="take_club"),
    path(SEAT + "vacant/", managers.switch_seat, {"to": "vacant"}, name="make_vacant"),
    path(SEAT + "computer/", managers.switch_seat, {"to": "computer"}, name="make_computer"),
    path(SEAT + "dismiss/", managers.dismiss, name="dismiss"),
    path(SEAT + "veto/", managers.veto, name="veto_names"),
    path(SEAT + "absence/", managers.record_absence, name="record_absence"),
    path(SEAT + "stand-in/", managers.stand_in, name="stand_in"),
    path("move-in/", moving_in.move_league_in, name="move_in"),
    path("import/", archives.import_archive, name="import"),
    path("backups/", archives.backups, name="backups"),
    path(GAME + "export/", archives.export, name="export"),
    path(GAME + "undo/", undo.undo, name="undo"),
    path(GAME + "audit/", corrections.audit_page, name="audit"),
    path(GAME + "corrections/", corrections.choose, name="corrections"),
    path(GAME + "corrections/players/<number:player>/", corrections.player, name="correct_player"),
    path(GAME + "corrections/clubs/<number:club>/", corrections.club, name="correct_club"),
    path(GAME + "rules/", rule_settings.rule_settings, name="rule_settings"),
    path(GAME + "rules/<slug:part>/", rule_settings.rule_settings, name="rule_settings"),
    path(GAME + "divisions/", divisions.divisions, name="divisions"),
    path(GAME + "lots/", market.lots, name="lots"),
    path(GAME + "lots/<number:number>/", market.edit_lot, name="edit_lot"),
    path(GAME + "fines/", fines.fines, name="fines"),
    path(GAME + "trades/", market.trades, name="trades"),
    path(TRADE + "approve/", market.approve_trade, name="approve_trade"),
    path(TRADE + "veto/", market.overrule_trade, {"verb": "Veto"}, name="veto_trade"),
    path(TRADE + "reverse/", market.overrule_trade, {"verb": "Reverse"}, name="reverse_trade"),
    path(GAME + "outbox/", outbox.outbox, name="outbox"),
    path(GAME + "posts/", community.posts, name="posts"),
    path(GAME + "posts/<number:post>/hide/", community.hide_post, name="hide_post"),
    path(GAME + "posts/<number:post>/show/", community.show_post, name="show_post"),
    path(GAME + "polls/", community.polls, name="polls"),
    path(GAME + "polls/<number:poll>/close/", community.close_poll, name="close_poll"),
    path(GAME + "awards/<slug:key>/", community.choose_winner, name="choose_winner"),
]
