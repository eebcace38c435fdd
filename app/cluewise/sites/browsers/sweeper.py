"""A small process beside each browser, which clears it away if its owner is killed.

Usage: sweeper.py DRIVER_PID FOLDER. Only the owner holds its input open, so that ends with it.
"""

import shutil
import signal
import sys
from contextlib import suppress

import psutil


def kill_with_children(root: psutil.Process) -> list[psutil.Process]:
    family = []
    with suppress(psutil.NoSuchProcess):
        family = [*root.children(recursive=True), root]
    for process in family:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    return family


def sweep(driver_pid: int, folder: str) -> None:
    # A terminal or a service manager signals every process of the server.
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, signal.SIG_IGN)
    with suppress(psutil.NoSuchProcess):
        driver = psutil.Process(driver_pid)
        sys.stdin.read()
        psutil.wait_procs(kill_with_children(driver), timeout=1)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sweep(int(sys.argv[1]), sys.argv[2])
