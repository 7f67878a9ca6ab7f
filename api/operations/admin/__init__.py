from api.operations.admin import scores, users

__all__ = ["scores", "users"]
