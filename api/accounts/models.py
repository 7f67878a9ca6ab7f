import secrets
from collections.abc import Collection
from typing import Any, ClassVar

from django.contrib.auth import hashers
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone

from api.accounts import names
from api.accounts.spellings import canonical, spellings


def new_token_key() -> str:
    return secrets.token_hex(8)


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        return self.get(email_key=names.caseless(username or ""))

    def named(self, username: str) -> "User | None":
        if "\x00" in username:  # PostgreSQL refuses even to look for it
            return None
        return self.filter(username_key=names.key_of("username", username)).first()

    def create_user(
        self, email: str, username: str, password: str | None = None, **fields: Any
    ) -> "User":
        user = self.model(email=email, username=username, **fields)
        user.set_password(password)
        user.full_clean()
        user.save()
        return user

    def create_superuser(self, email: str, username: str, password: str | None = None) -> "User":
        return self.create_user(email, username, password, is_staff=True, is_superuser=True)


class User(AbstractBaseUser, PermissionsMixin):
    """A player or an admin, who signs in by email and is shown by username."""

    email = models.EmailField(unique=True)
    email_key = names.CaselessCopy("email", unique=True, editable=False)
    username = models.CharField(
        max_length=names.USERNAME_LENGTH, validators=[names.validate_username]
    )
    username_key = names.CaselessCopy("username", unique=True, editable=False)
    bot = models.BooleanField(default=False, help_text="Ranks among bots only. Cannot be undone.")
    is_active = models.BooleanField(
        "active", default=True, help_text="Clear this to end sign-in and keep the scores listed."
    )
    is_banned = models.BooleanField(
        "banned", default=False, help_text="Ends sign-in and hides all the player's scores."
    )
    is_staff = models.BooleanField("staff", default=False, help_text="May use this admin.")
    date_joined = models.DateTimeField(default=timezone.now)
    # Every token carries this, so replacing it ends them all. It is random, not a counter, so
    # that a token cannot fit another user who gets the same id after a backup is restored.
    token_key = models.CharField(max_length=16, default=new_token_key, editable=False)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = EMAIL_FIELD = "email"
    REQUIRED_FIELDS = ["username"]

    def __str__(self) -> str:
        return self.username

    def save(self, *args: Any, **kwargs: Any) -> None:
        if fields := kwargs.get("update_fields"):
            keys = (f"{field}_key" for field in ("username", "email") if field in fields)
            kwargs["update_fields"] = [*fields, *keys]
        super().save(*args, **kwargs)

    @property
    def may_sign_in(self) -> bool:
        return self.is_active and not self.is_banned

    def end_tokens(self) -> None:
        self.token_key = new_token_key()

    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and canonical(raw_password))
        self.end_tokens()

    def check_password(self, raw_password: str | None) -> bool:
        def upgrade_hash(raw_password: str) -> None:
            # Not `set_password`: the password is the same, so its tokens live on.
            stale, self.password = self.password, hashers.make_password(canonical(raw_password))
            User.objects.filter(pk=self.pk, password=stale).update(password=self.password)

        return raw_password is not None and any(
            hashers.check_password(each, self.password, upgrade_hash)
            for each in spellings(raw_password)
        )

    def clean_fields(self, exclude: Collection[str] | None = None) -> None:
        self.username = names.normalize(self.username)
        self.email = names.normalize(self.email)
        super().clean_fields(exclude)

    def validate_unique(self, exclude: Collection[str] | None = None) -> None:
        others = User.objects.exclude(pk=self.pk)
        taken = {
            field: f"That {field} is taken."
            for field in ("username", "email")
            if field not in (exclude or ())
            and others.filter(
                **{f"{field}_key": names.key_of(field, getattr(self, field))}
            ).exists()
        }
        if taken:
            raise ValidationError(taken)


class RevokedToken(models.Model):
    """A refresh token that was logged out. Only its id is kept, which cannot be used to sign in."""

    jti = models.CharField(primary_key=True, max_length=32)
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.jti


class QueuedReset(models.Model):
    """A password reset to be mailed. Its link is made as it is sent, so none is ever stored."""

    email_key = models.TextField(help_text="As asked for: it may be nobody's.")
    base_url = models.TextField()
    asked_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True, help_text="The next try, or the end of a lease.")
    attempts = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"reset asked for at {self.asked_at}"
