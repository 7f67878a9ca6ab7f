"""What each of the production server's worker processes does as it starts."""

import ctypes
import multiprocessing
import os
import platform
import sys
from threading import Thread
from wsgiref.types import WSGIApplication

from minesweeper_site import stop_signals

# From glibc's malloc.h.
_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8
# A move waits this long for the interpreter after each query, if a heavy request has it.
_SWITCH_SECONDS = 0.001


def start() -> WSGIApplication:
    stop_signals.accept_in_worker()
    _keep_memory_low()
    sys.setswitchinterval(_SWITCH_SECONDS)
    Thread(target=_exit_with_the_main_process, daemon=True).start()

    from minesweeper_site.wsgi import application

    # Only now that Django is set up. Mail left from before a restart need not await a request.
    from api.accounts import courier  # isort: skip

    courier.start()
    return application


def _exit_with_the_main_process() -> None:
    """Or, after `kill -9`, orphans would keep the port from the next server."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _keep_memory_low() -> None:
    """Left alone, glibc gives each thread its own heap, and keeps a password hash's memory."""
    if platform.libc_ver()[0] == "glibc":
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 1024 * 1024)
        mallopt(_M_ARENA_MAX, 1)
