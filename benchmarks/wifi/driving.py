"""Running a scenario of the Node driver, and working the proxies for it."""

import json
import subprocess
import threading
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.speed.processes import RunError
from benchmarks.wifi.proxy import Proxy

HERE = Path(__file__).parent
PROJECT = HERE.parent.parent


def install_driver() -> None:
    if not (PROJECT / "node_modules").is_dir():
        command = ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
        subprocess.run(command, cwd=PROJECT, stdout=subprocess.DEVNULL, check=True)


def drive(scenario: str, limit: float, **settings: object) -> Any:
    """Each line from the driver is an order for a proxy, and the last is its result."""
    command = ["node", str(HERE / "driver.js"), scenario, json.dumps(settings)]
    with ExitStack() as stack:
        pipe = subprocess.PIPE
        driver = stack.enter_context(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        assert driver.stdin
        watchdog = threading.Timer(limit, driver.kill)
        watchdog.start()
        stack.callback(watchdog.cancel)
        stack.callback(driver.kill)
        proxies: dict[int, Proxy] = {}
        for line in driver.stdout or ():
            match json.loads(line):
                case ["result", found]:
                    return found
                case ["open", keywords]:
                    proxy = stack.enter_context(Proxy(**keywords))
                    proxies[port := proxy.port] = proxy
                case [method, port, keywords]:
                    getattr(proxies[port], method)(**keywords)
            print(port, file=driver.stdin, flush=True)
        raise RunError("out of time" if watchdog.finished.is_set() else "the driver failed")
