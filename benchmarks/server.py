"""A server under test, as a process of its own. Its memory and CPU time come from Linux's /proc."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import httpx

from benchmarks.client import TOKEN


class Server:
    def __init__(self, pid: int, http: httpx.Client) -> None:
        self.pid, self.http, self.port = pid, http, http.base_url.port or 80

    def post(self, path: str, body: object) -> Any:
        return self.http.post(path, json=body).raise_for_status().json()

    def get(self, path: str) -> Any:
        return self.http.get(path).raise_for_status().json()

    def peak_megabytes(self) -> float:
        """Resident memory at its highest, since the start or since `forget_peak`."""
        return int(re.findall(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())[0]) * 1024 / 1e6

    def forget_peak(self) -> None:
        Path(f"/proc/{self.pid}/clear_refs").write_text("5")


def cpu_seconds(pid: int) -> float:
    """With that of its children, living or ended."""
    try:
        ticks = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:15]
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except (FileNotFoundError, ProcessLookupError):
        return 0
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") + sum(cpu_seconds(int(child)) for child in children)


@contextmanager
def serving(arguments: Sequence[str], log: Path) -> Iterator[Server]:
    """Runs a Python module that prints its address."""
    variables = {name: value for name, value in os.environ.items() if not name.startswith("LEDGER_")}
    with (
        log.open("a") as errors,
        subprocess.Popen(
            [sys.executable, "-m", *arguments],
            env=variables | {"LEDGER_ADMIN_TOKEN": TOKEN},
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
        ) as process,
    ):
        try:
            address = process.stdout and process.stdout.readline().partition(" is at ")[2].strip()
            if not address:
                raise RuntimeError(f"{arguments[0]} did not start:\n{log.read_text()[-2000:]}")
            headers = {"Authorization": f"Bearer {TOKEN}"}
            with httpx.Client(base_url=address, headers=headers, timeout=300, trust_env=False) as http:
                http.get("/health").raise_for_status()
                yield Server(process.pid, http)
        finally:
            process.terminate()
