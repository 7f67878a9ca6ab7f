from api.operations.admin import clubs, scores, users

__all__ = ["clubs", "scores", "users"]
