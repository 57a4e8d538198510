import subprocess
import time


def eventually(condition, despite=(), seconds=120):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except despite:
            pass
        time.sleep(0.05)
    raise AssertionError(f"still false after {seconds} s")


def is_running(pid):
    """A zombie counts as ended: a container may have nobody to reap it."""
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")
