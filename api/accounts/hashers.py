from typing import Any

from django.contrib.auth.hashers import Argon2PasswordHasher, PBKDF2PasswordHasher

from api.common.load.lanes import HASHING, seat_given_up


class LeanArgon2Hasher(Argon2PasswordHasher):
    """Argon2id with one of OWASP's equivalent settings. Django's take 100 MiB a hash."""

    memory_cost = 9 * 1024
    time_cost = 4
    parallelism = 1

    def encode(self, password: Any, salt: str) -> str:
        with HASHING.turn(), seat_given_up():
            return super().encode(password, salt)

    def verify(self, password: Any, encoded: str) -> bool:
        with HASHING.turn(), seat_given_up():
            return super().verify(password, encoded)


class ImportedHasher(PBKDF2PasswordHasher):
    """For the hashes that `import_legacy` brings. Each is replaced at its first login."""

    def verify(self, password: Any, encoded: str) -> bool:
        with HASHING.turn(), seat_given_up():
            return super().verify(password, encoded)
