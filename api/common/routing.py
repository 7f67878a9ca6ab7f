from rest_framework.routers import SimpleRouter


def router() -> SimpleRouter:
    """A trailing slash is dropped before routing, so no route has one."""
    return SimpleRouter(trailing_slash=False, use_regex_path=False)
