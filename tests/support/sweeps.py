"""Sweep files, and a server's script that counts the requests in flight."""

import json
import threading
import time
from pathlib import Path

from support.project import serving


def write_sweep(*models, **fields):
    Path("sweep.yaml").write_text(json.dumps({"models": models, "suites": "cases.json", "out": "out", **fields}))
    return "sweep.yaml"


class Counting:
    def __init__(self, script=None, seconds=0.02):
        self.most = self._now = 0
        self._script, self._seconds, self._lock = script or serving(), seconds, threading.Lock()

    def __call__(self, request):
        with self._lock:
            self._now += 1
            self.most = max(self.most, self._now)
        time.sleep(self._seconds)
        with self._lock:
            self._now -= 1
        return self._script(request)
