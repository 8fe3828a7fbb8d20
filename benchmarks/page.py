"""How quick and light the page is: `python -m benchmarks.page`.

The baseline is the least that the same web stack can do: one page, whose one button makes a
request and shows the answer.
"""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import median
from time import perf_counter

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from check import find_chromium

RUNS = 5
BARE = """
import socket, fastapi, uvicorn
app = fastapi.FastAPI()
PAGE = '''<main class=board data-played=0><button class=main onclick="fetch('/', {method: 'POST'})
  .then(() => this.parentNode.dataset.played++)">Play</button></main>'''
app.get("/")(lambda: fastapi.responses.HTMLResponse(PAGE))
app.post("/")(lambda: {})
listener = socket.socket(proto=socket.IPPROTO_TCP)
listener.bind(("127.0.0.1", 0))
listener.listen()
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
"""
# From the click until the frame that shows the next position has been painted.
TIMED_CLICK = """async (selector) => {
  const board = document.querySelector(".board"), target = document.querySelector(selector);
  if (!target) return null;
  const played = board.dataset.played, start = performance.now();
  target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  do await new Promise(requestAnimationFrame); while (board.dataset.played === played);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""
BYTES = "performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0)"
QUICK = """localStorage.setItem("troia.settings", '{"pace": "instant", "warnings": false}')"""
NEXT_MOVE = ".controls .main[data-key=publish], .front .thing:enabled, .diggable"


@contextmanager
def serving(arguments: list[str]) -> Iterator[tuple[str, psutil.Process]]:
    """A server's address and its process."""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([sys.executable, *arguments], text=True, **pipes) as server:  # type: ignore[call-overload]
        try:
            yield server.stdout.readline().strip(), psutil.Process(server.pid)
        finally:
            server.terminate()


def play_troia(page: Page) -> tuple[int, list[float]]:
    """A whole game against `student`: the board's first bytes, and each click's milliseconds."""
    page.click(".launch .main")
    page.wait_for_selector(".hand .thing")
    page.wait_for_load_state("networkidle")
    loaded, times = page.evaluate(BYTES), []
    while page.wait_for_selector(".status.yours, dialog.final") and not page.is_visible("dialog"):
        cards = page.locator(".hand .thing:enabled")
        if cards.count() > 1:
            (cards.last if page.locator(".tent .thing").count() > 4 else cards.first).click()
            times.append(page.evaluate(TIMED_CLICK, ".controls .main"))
        else:
            times.append(page.evaluate(TIMED_CLICK, NEXT_MOVE))
    return loaded, [time for time in times if time is not None]


def play_bare(page: Page) -> tuple[int, list[float]]:
    return 0, [page.evaluate(TIMED_CLICK, ".main") for _ in range(80)]


def measure(
    browser: Browser, arguments: list[str], play: Callable[[Page], tuple[int, list[float]]]
) -> tuple[float, int, list[float], int]:
    """Seconds to a playable page, bytes loaded, the clicks' times, and the server's memory."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        context.add_init_script(QUICK)
        page = context.new_page()
        start = perf_counter()
        with serving(arguments) as (url, server):
            page.goto(url)
            page.wait_for_selector(".main")
            ready = perf_counter() - start
            page.wait_for_load_state("networkidle")
            first = page.evaluate(BYTES)
            more, clicks = play(page)
            return ready, first + more, clicks, server.memory_info().rss


def report(name: str, runs: list[tuple[float, int, list[float], int]]) -> None:
    ready, loaded, clicks, memory = zip(*runs, strict=True)
    times = sorted(time for run in clicks for time in run)
    print(
        f"{name:6}playable in {median(ready):.2f} s (worst {max(ready):.2f}); "
        f"loads {max(loaded) / 1000:.0f} kB; a click takes {median(times):.0f} ms "
        f"(p95 {times[len(times) * 95 // 100]:.0f}, p99 {times[len(times) * 99 // 100]:.0f}); "
        f"server {max(memory) / 1e6:.0f} MB"
    )


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        troia = ["-m", "troia", "--no-browser", "--port", "0", "--database"]
        databases = [f"sqlite:///{folder}/{run}.db" for run in range(RUNS)]
        report("bare", [measure(browser, ["-c", BARE], play_bare) for _ in databases])
        report("troia", [measure(browser, [*troia, url], play_troia) for url in databases])


if __name__ == "__main__":
    main()
