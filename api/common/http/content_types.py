import re

# What Windows tools declare. Any other label is either Unicode or a mistake.
_LEGACY_CHARSETS = ("iso-8859-1", "latin1", "latin-1", "windows-1252", "cp1252")
_USEFUL_PARAMETER = re.compile(
    rf'\s*(boundary=.*|charset="?({"|".join(_LEGACY_CHARSETS)})"?\s*)', re.IGNORECASE
)


def plain_content_type(header: str) -> str:
    """`header` with only the parameters that we read.

    Django decodes the query with whatever codec the header names, such as `rot13`, and fails
    before any middleware can answer.
    """
    media_type, *parameters = header.split(";")
    return ";".join([media_type, *filter(_USEFUL_PARAMETER.fullmatch, parameters)])
