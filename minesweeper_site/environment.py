"""Reading environment variables, with errors that say what to change."""

import os
import re
import secrets
import tempfile
from pathlib import Path
from typing import Any

import dotenv
import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from minesweeper_site.file_lock import locked

MIN_KEY_BYTES = 32
_PACKAGES = Path(__file__).resolve().parent.parent
CHECKOUT = _PACKAGES if (_PACKAGES / "manage.py").exists() else None
ESCAPING = (
    "In a user name or password, write / as %2F, ? as %3F, # as %23, [ as %5B, ] as %5D "
    "and % as %25. In a systemd unit, double each %."
)
_SWITCH_WORDS = {
    **dict.fromkeys(["on", "true", "yes", "1"], True),
    **dict.fromkeys(["off", "false", "no", "0"], False),
}


def read_file() -> None:
    """Adds what `.env` sets and the real environment does not."""
    path = text("MINESWEEPER_ENV_FILE") or (CHECKOUT or Path.cwd()) / ".env"
    try:
        # A `$` in a key or a password is not the start of a variable.
        dotenv.load_dotenv(path, interpolate=False, encoding="utf-8-sig")
    except (OSError, ValueError) as error:
        raise ImproperlyConfigured(
            f"{path} cannot be read ({error}). It must be UTF-8 text that this user may open."
        ) from error


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def switch(name: str, *, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH_WORDS:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH_WORDS.get(value, default)


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    value = text(name, choices[0]).lower()
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(choices)}, not {value!r}.")
    return value


def count(name: str) -> int:
    value = text(name, "0")
    if not value.isdecimal():
        raise ImproperlyConfigured(f"{name} must be a whole number from 0, not {value!r}.")
    return int(value)


def origin(name: str, value: str) -> str:
    """`value` as a scheme and a host, with no slash after them."""
    if not re.fullmatch(r"[a-z][a-z0-9+.-]*://([\w.-]+|\[[0-9a-f:]+\])(:\d+)?/?", value, re.I):
        raise ImproperlyConfigured(
            f"{name} must be like https://mines.example.org, with no path; {value!r} is not."
        )
    return value.removesuffix("/").lower()


def public_url() -> str:
    name = "MINESWEEPER_PUBLIC_URL"
    return text(name) and origin(name, text(name))


def unescaped_password(name: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"The password in {name} seems to hold a /, ? or #. {ESCAPING}")


def mail(folder: Path) -> dict[str, Any]:
    """Django's mail settings. Without EMAIL_URL, mail goes to files: never to the log."""
    if not (url := text("EMAIL_URL")):
        backend = "django.core.mail.backends.filebased.EmailBackend"
        return {"EMAIL_BACKEND": backend, "EMAIL_FILE_PATH": folder / "mail"}
    if re.match(r"smtp[^:]*://[^/?#]*[/?#].*@", url, re.I):
        raise unescaped_password("EMAIL_URL")
    try:
        found: dict[str, Any] = environ.Env.email_url_config(url)
    except (ImproperlyConfigured, ValueError):
        raise ImproperlyConfigured(
            f"EMAIL_URL must be like smtp+tls://user:password@mail.example.org:587. {ESCAPING}"
        ) from None
    # Port 465 speaks TLS from the first byte. On any other, smtps:// means STARTTLS.
    if url.lower().startswith("smtps:") and found["EMAIL_PORT"] == 465:
        found |= {"EMAIL_USE_TLS": False, "EMAIL_USE_SSL": True}
    usual_port = 465 if "EMAIL_USE_SSL" in found else 587 if "EMAIL_USE_TLS" in found else 25
    return found | {"EMAIL_PORT": found["EMAIL_PORT"] or usual_port}


def host_names(name: str) -> list[str]:
    """Django ignores a request's port, so a name that had one would match nothing."""
    hosts = (word.rpartition("://")[2].removesuffix("/") for word in words(name))
    return [split_domain_port(host)[0] or host for host in hosts]


def data_dir() -> Path:
    if chosen := text("MINESWEEPER_DATA_DIR"):
        folder = Path(chosen).expanduser().resolve()
    elif CHECKOUT:
        folder = CHECKOUT / "data"
    else:
        folder = platformdirs.user_data_path("minesweeper", appauthor=False)
    # With these, the database, the key and the mail are all elsewhere.
    if not all(map(text, ["DATABASE_URL", "MINESWEEPER_SECRET_KEY", "EMAIL_URL"])):
        make_writable(folder)
    return folder


def make_writable(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise ImproperlyConfigured(
            f"The data folder {folder} is not writable ({error.strerror}). "
            "Change its permissions, or set MINESWEEPER_DATA_DIR to another."
        ) from error


def custom_dir(data: Path) -> Path:
    chosen = text("MINESWEEPER_CUSTOM_DIR")
    folder = Path(chosen).expanduser().resolve() if chosen else data / "custom"
    if chosen and not folder.is_dir():
        raise ImproperlyConfigured(f"MINESWEEPER_CUSTOM_DIR must be a folder, and {folder} is not.")
    return folder


def secret_key(folder: Path) -> str:
    source = "MINESWEEPER_SECRET_KEY"
    key = text(source)
    if not key:
        path = folder / "secret_key"
        try:
            source, key = str(path), _read_or_make_key(path)
        except (OSError, UnicodeError) as error:
            raise ImproperlyConfigured(
                f"The key in {path} cannot be read ({error}). Run as the user who owns it, "
                "or set MINESWEEPER_SECRET_KEY."
            ) from error
    if len(key.encode()) < MIN_KEY_BYTES:
        raise ImproperlyConfigured(
            f"The key in {source} must be at least {MIN_KEY_BYTES} bytes long. Make one with: "
            'python -c "import secrets; print(secrets.token_urlsafe(48))"'
        )
    return key


def _read_or_make_key(path: Path) -> str:
    if not path.exists():
        # Servers that start together must all read one whole key.
        with locked(path):
            if not path.exists():
                _write_a_key(path)
    return path.read_text().strip()


def _write_a_key(path: Path) -> None:
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(secrets.token_urlsafe(48))
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)
