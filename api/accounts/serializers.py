from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from rest_framework import serializers

from api.accounts.names import nickname
from api.accounts.spellings import LONGEST_PASSWORD
from api.common.rest.answers import Output
from api.common.rest.fields import Input, Switch


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_PASSWORD, trim_whitespace=False, **options)


def email_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=254, help_text="In any letter case.", **options)


def username_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(
        # Only to stop a huge one early. The model has the rule, which applies once normalised.
        max_length=254,
        error_messages={"max_length": gettext_lazy("A username has 2 to 30 characters.")},
        help_text="2 to 30 letters or digits of any script, with `_`, `-` and `.`.",
        **options,
    )


class Nickname(serializers.CharField):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=254, help_text="1 to 30 characters.", **options)

    def to_internal_value(self, data: Any) -> str:
        return nickname(super().to_internal_value(data))


class Credentials(Input):
    """A managed account gives its `login` as `email`."""

    email = email_field()
    password = password_field()


class RefreshRequest(Input):
    refresh = serializers.CharField()


class AccountChange(Input):
    username = username_field(required=False)
    email = email_field(required=False)
    password = password_field(required=False, help_text="The current one, to change `email`.")
    bot = Switch(required=False, help_text="May be sent back as it is, but not changed.")

    def validate(self, changes: dict[str, Any]) -> dict[str, Any]:
        if changes.keys() == {"password"}:
            message = _("This only confirms a new email. To change it, POST /api/me/password.")
            raise serializers.ValidationError({"password": [message]}, "unexpected")
        return changes


class PasswordConfirmation(Input):
    password = password_field(help_text="The current one.")


class PasswordChange(PasswordConfirmation):
    new_password = password_field()


class ResetRequest(Input):
    email = email_field()


class ResetToken(Input):
    token = serializers.CharField(max_length=200, help_text="From the mailed link.")


class ResetOwner(Output):
    username = serializers.CharField()


class ResetConfirmation(ResetToken):
    new_password = password_field()


class Access(Output):
    access = serializers.CharField(help_text="A JWT that lasts 30 minutes.")


class Tokens(Access):
    refresh = serializers.CharField(help_text="A JWT that lasts 30 days, however often it is used.")


class Account(Output):
    id = serializers.IntegerField()
    username = serializers.CharField()
    email = serializers.CharField(source="mail_address", help_text="Empty if it is `managed`.")
    bot = serializers.BooleanField()
    managed = serializers.BooleanField(
        source="is_managed", help_text="Whether it was made by the owner of its club."
    )
