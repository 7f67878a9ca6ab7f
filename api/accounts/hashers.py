from typing import Any

from django.contrib.auth import hashers

from api.common.load.lanes import HASHING, seat_given_up


class _InItsLane(hashers.BasePasswordHasher):
    def verify(self, password: Any, encoded: str) -> bool:
        with HASHING.turn(), seat_given_up():
            return super().verify(password, encoded)


class LeanArgon2Hasher(_InItsLane, hashers.Argon2PasswordHasher):
    """Argon2id with one of OWASP's equivalent settings. Django's take 100 MiB a hash."""

    memory_cost = 9 * 1024
    time_cost = 4
    parallelism = 1

    def encode(self, password: Any, salt: str) -> str:
        with HASHING.turn(), seat_given_up():
            return super().encode(password, salt)


# For the hashes that `import_legacy` brings. Each is replaced at its first login.
class ImportedHasher(_InItsLane, hashers.PBKDF2PasswordHasher):
    pass


class ImportedSha1Hasher(_InItsLane, hashers.PBKDF2SHA1PasswordHasher):
    pass


class ImportedScryptHasher(_InItsLane, hashers.ScryptPasswordHasher):
    pass


class ImportedBcryptHasher(_InItsLane, hashers.BCryptSHA256PasswordHasher):
    pass


class ImportedPlainBcryptHasher(_InItsLane, hashers.BCryptPasswordHasher):
    def encode(self, password: Any, salt: Any) -> str:
        """bcrypt read only this much of a password, and now refuses a longer one."""
        return super().encode(password.encode()[:72].decode(errors="ignore"), salt)
