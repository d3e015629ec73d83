"""Settings for both ways to run. docs/hosting.md lists the environment variables."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import platformdirs
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from engine.rulebooks import RULEBOOKS
from hosting import environment, saved_settings
from hosting.beat import LONG_AGO
from hosting.secret_files import read_or_create
from messaging.replies.inbox_settings import InboxSettings

# Lets annotations such as ModelAdmin[Game] be evaluated.
django_stubs_ext.monkeypatch()

env = environ.Env()

DATA_DIR = (
    Path(env.str("FARPOST_DATA_DIR", "") or platformdirs.user_data_dir("farpost", appauthor=False))
    .expanduser()
    .resolve()
)
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
if _secret_key := os.environ.get("FARPOST_SECRET_KEY"):  # `env` gives a leading $ a meaning.
    SECRET_KEY = environment.secret_key(_secret_key)
else:
    SECRET_KEY = read_or_create(DATA_DIR / "secret_key")
DEBUG = env.bool("FARPOST_DEBUG", False)
_given = saved_settings.in_force(DATA_DIR)

# The site's address

SITE_URL_CONFIGURED = bool(_given["FARPOST_URL"])
SITE_URL: str = environment.site_url(_given["FARPOST_URL"] or "http://127.0.0.1:8000")
_site = urlsplit(SITE_URL)
_host = _site.netloc.removesuffix(f":{_site.port}")  # Unlike `hostname`, with IPv6's brackets.
ALLOWED_HOSTS = [_host, "localhost", "127.0.0.1", "[::1]"]
CSRF_TRUSTED_ORIGINS = [SITE_URL] if SITE_URL_CONFIGURED else []

# Neither of our web servers speaks TLS, so an https address means one proxy in front.
BEHIND_HTTPS_PROXY = _site.scheme == "https"
if BEHIND_HTTPS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SESSION_COOKIE_SECURE = True
    CSRF_COOKIE_SECURE = True
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
    ACCOUNT_DEFAULT_HTTP_PROTOCOL = "https"
    # HSTS for subdomains, and preloading, bind a whole domain, which is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Applications

INSTALLED_APPS = [
    "farpost",
    "leagues",
    "clubs",
    "finance",
    "players",
    "matches",
    "auctions",
    "community",
    "analysis",
    "zine",
    "messaging",
    "gamemaster",
    "hosting",
    "web.common",
    "web.public",
    "web.desk",
    *(f"web.{rules}" for rules in RULEBOOKS),
    "django.contrib.admin.apps.SimpleAdminConfig",  # Only web.console adds pages.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "csp",
    "django_htmx",  # For its copy of htmx.
    "drf_spectacular_sidecar",
    "template_partials",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "web.common.page_cache.cache_visitors_pages",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "web.common.middleware.keep_out_of_caches",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "web.common.middleware.refuse_truncated_bodies",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "web.common.middleware.limit_uploads",
    "django.contrib.messages.middleware.MessageMiddleware",
    "web.common.unsent_forms.UnsentFormsMiddleware",
    "web.private_games.PrivateGamesMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "web.common.snapshots.read_from_snapshot",
]
ROOT_URLCONF = "farpost.urls"
CSRF_FAILURE_VIEW = "web.errors.csrf_failure"
WSGI_APPLICATION = "farpost.wsgi.application"

# Pages

# templates/ and static/ are inside this package in the wheel, and beside it in a checkout.
_package = Path(__file__).resolve().parent
_assets = _package if (_package / "templates").is_dir() else _package.parent
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_assets / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["web.common.form_author"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "web.accounts.adapter.site_abilities",
            ],
        },
    }
]
FORM_RENDERER = "web.common.forms.FormRenderer"
STATIC_URL = "/static/"
STATICFILES_DIRS = [_assets / "static"]
# WhiteNoise indexes the files where they are at start-up, so there is no collectstatic step.
WHITENOISE_USE_FINDERS = True
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        # Newspapers link to pictures elsewhere, and Pico draws its icons as data: addresses.
        "img-src": [SELF, "data:", "https:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
LANGUAGE_CODE = "en-gb"
USE_I18N = False  # There is one language, and looking it up slows every link that a page draws.
TIME_ZONE = "UTC"
USE_TZ = True

# Database

DATABASES: dict[str, dict[str, Any]]
if env.str("DATABASE_URL", ""):
    DATABASES = {"default": environment.database_settings(env.str("DATABASE_URL"))}
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
    if _password_file := env.str("FARPOST_DATABASE_PASSWORD_FILE", ""):
        DATABASES["default"]["PASSWORD"] = read_or_create(Path(_password_file))
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_DIR / "farpost.sqlite3",
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
                "transaction_mode": "IMMEDIATE",
                "timeout": 20,
            },
        }
    }
# Connecting afresh would be a tenth of a page's cost on SQLite, and more on PostgreSQL.
DATABASES["default"] |= {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# In the database, so that every process counts the same failed logins, even with Redis down.
CACHES: dict[str, dict[str, object]] = {
    "default": {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": "farpost_cache",
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
}
if not DEBUG:  # A developer edits the templates while the site runs.
    CACHES["pages"] = {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": "pages",
        "TIMEOUT": None,
        "OPTIONS": {"MAX_ENTRIES": 600},
    }

# Accounts

AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
# Managers come once a week, just before the deadline: a bad moment to have to find a password.
SESSION_COOKIE_AGE = 90 * 24 * 60 * 60
ACCOUNT_ADAPTER = "web.accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "web.accounts.login_form.LabelledLoginForm",
    "signup": "web.accounts.sign_up.LimitedSignupForm",
}
ACCOUNT_LOGIN_METHODS = {"username", "email"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*", "password2*"]
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_CHANGE_EMAIL = True  # An address that is confirmed replaces the old one.
ACCOUNT_EMAIL_UNKNOWN_ACCOUNTS = False
ACCOUNT_RATE_LIMITS = {  # See web.accounts.login_limits.
    "login_failed": "5/5m/key",
    "login_failed_in_unknown_browser": "10/m/ip,20/5m/key",
}

# Mail

MAIL_CONFIGURED = bool(_given["EMAIL_URL"])
vars().update(environment.mail_settings(_given["EMAIL_URL"] or "dummymail://"))
EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = environment.mail_sender(
    _given["FARPOST_MAIL_FROM"] or f"Far Post <farpost@{_host}>"
)

INBOX: InboxSettings | None = None
if _inbox_url := _given["INBOX_URL"]:
    INBOX = environment.inbox_settings(_inbox_url, _given["INBOX_ADDRESS"])
    if not MAIL_CONFIGURED:
        raise ImproperlyConfigured("INBOX_URL needs EMAIL_URL, to send team sheets and receipts.")

# Group chats

# Where the site may post, besides Discord, Slack and Telegram.
CHAT_ORIGINS = environment.chat_origins(env.str("FARPOST_CHAT_HOSTS", ""))

# The API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "web.api.limits.Pagination",
    "DEFAULT_PARSER_CLASSES": ["web.api.limits.StrictJSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "web.api.schema.Schema",
    "EXCEPTION_HANDLER": "web.api.protocol.answer_refusal",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Far Post API",
    "DESCRIPTION": (
        "Anyone may read a game's public data. For the calls under **my club**, make a token on "
        "your Settings tab and give it to **Authorize**. To send orders, get `me/` for the open "
        "session, get that session's `orders/suggested/`, change them, and post them to `orders/`."
    ),
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SORT_OPERATIONS": False,
    "PATH_CONVERTER_OVERRIDES": {"number": int},
    "POSTPROCESSING_HOOKS": ["web.api.schema.complete"],
}

# Celery

REDIS_URL: str = env.str("REDIS_URL", "")
CELERY_BROKER_URL = REDIS_URL or "memory://localhost/"
# With Redis down a request must not wait: the next sweep finds the work in the database.
CELERY_BROKER_TRANSPORT_OPTIONS = {
    "socket_timeout": 1,
    "socket_connect_timeout": 1,
    "max_retries": 0,
    "queue_order_strategy": "priority",  # An earlier queue of a worker's always goes first.
}
# A worker takes from all of these unless it is given --queues.
CELERY_TASK_QUEUES = {name: {"routing_key": name} for name in ("runs", "messages", "solo", "slow")}
CELERY_TASK_DEFAULT_QUEUE = "slow"  # So a new task can't stand in front of a run.
CELERY_TASK_ROUTES = {
    # Sweeps are the record of uptime, so they must stop when the runs' workers do.
    "gamemaster.tasks.sweep": {"queue": "runs"},
    "gamemaster.tasks.run_session": {"queue": "runs"},
    "gamemaster.tasks.run_solo_session": {"queue": "solo"},
    # There are four jobs here, and each is done by one process at a time: the games' checks,
    # mail, chat and the mailbox. So with four processes none of them waits for another.
    "gamemaster.tasks.check_games": {"queue": "messages"},
    "gamemaster.tasks.read_replies_then_run": {"queue": "messages"},
    "messaging.tasks.*": {"queue": "messages"},
}
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
# What is due is in the database, so beat needs no file of its own.
CELERY_BEAT_SCHEDULER = "hosting.beat:ClockChangeScheduler"
SWEEP_SECONDS = 15
CELERY_BEAT_SCHEDULE = {
    "sweep": {
        "task": "gamemaster.tasks.sweep",
        "schedule": SWEEP_SECONDS,
        "last_run_at": LONG_AGO,  # Overdue, so it runs at start-up too.
        "options": {"expires": 60},
    },
    "prune": {
        "task": "hosting.tasks.prune",
        "schedule": 15 * 60,
        "last_run_at": LONG_AGO,
        "options": {"expires": 15 * 60},
    },
    "back_up": {
        "task": "hosting.tasks.back_up",
        "schedule": 15 * 60,  # It makes one only if a day has passed since the last.
        "last_run_at": LONG_AGO,
        "options": {"expires": 15 * 60},
    },
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "waitress.queue": {"level": "ERROR"},
    },
}
