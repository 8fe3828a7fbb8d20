import subprocess
import sys
import textwrap
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from tests.arena.jobs import ended, eventually
from troia import Game, bots
from troia.bots.own import Forfeit, OwnBot
from troia.bots.specs import BadName, LoadError, parse

VIEW = Game.new(seed=1).view("red")
FIRST = "return next(view.legal_moves())"


def source(choose=FIRST, top="", more=""):
    body = textwrap.indent(f"def choose(self, view):\n    {choose}\n{more}", "    ")
    return f"import os, sys, time\n{top}\nclass Bot:\n{body}\n"


@pytest.fixture
def own(tmp_path, monkeypatch):
    """Writes bot.py in the current folder, and gives a handle."""
    monkeypatch.chdir(tmp_path)
    with ExitStack() as handles:

        def make(code, name="bot.py:Bot", file="bot.py", **limits):
            Path(file).parent.mkdir(exist_ok=True)
            Path(file).write_text(code)
            return handles.enter_context(closing(OwnBot(parse(name), **limits)))

        yield make


def test_built_in_names_have_any_case_and_an_optional_effort():
    spec = parse(" Professor@300 ")
    assert (spec.name, spec.target, spec.effort) == ("professor@300", "professor", 300)
    assert spec.compiled
    assert not spec.own


@pytest.mark.parametrize("name", ["", "dean", "a.py", r"C:\a.py", "a b:C", "random@0", "random@x"])
def test_other_text_is_no_name(name):
    with pytest.raises(BadName):
        parse(name)


def test_a_drive_letter_is_part_of_the_path():
    with pytest.raises(LoadError, match=r"^C:\\No Such\\Bot\.py:Bot@5: "):
        parse(r"C:\No Such\Bot.py:Bot@5")


def test_get_loads_no_code(own):
    own(source(top="open('ran', 'w')"))
    for name in ("bot.py:Bot", "bot:Bot", "own", "host", "random@5"):
        with pytest.raises(ValueError, match="no bot called"):
            bots.get(name)
    assert not Path("ran").exists()


def test_a_file_may_have_an_odd_path_siblings_and_dataclasses(own, capfd):
    code = """
from __future__ import annotations
import dataclasses, random, sibling

@dataclasses.dataclass
class Bot:
    effort: int = 1

    def choose(self, view):
        print("thinking")
        return f"  RED {sibling.VERB} {random.choice([self.effort])}"
"""
    bot = own(code, "My @Bots/random.py:Bot@17", "My @Bots/random.py")
    Path("My @Bots/sibling.py").write_text("VERB = 'play'")
    before = bot.load()
    assert str(bot.choose(VIEW)) == "red play 17"
    assert capfd.readouterr() == ("", "thinking\n")
    Path("My @Bots/sibling.py").write_text("VERB = 'changed'")
    with closing(OwnBot(bot.spec)) as changed:
        assert changed.load() != before


def test_a_seed_repeats_in_any_process_and_each_game_has_a_new_instance(own, capfd):
    choose = "import numpy; self.n += 1; print(os.getpid(), self.n, self.seed, random.random(), "
    choose += f"numpy.random.rand(), hash('a')); {FIRST}"
    more = "def __init__(self, seed, effort): self.n, self.seed = 0, seed"
    one, other = (
        own(source(choose, "import random", more), "folder.bot:Bot", "folder/bot.py")
        for _ in range(2)
    )
    for bot, seed in [(one, 1), (one, 2), (other, 2)]:
        bot.new_game(seed)
        bot.choose(VIEW)
    first, second, third = (line.split() for line in capfd.readouterr().err.splitlines())
    assert first[:2] == second[:2]
    assert second[0] != third[0]
    assert second[1:] == third[1:]
    assert all(a != b for a, b in zip(first[2:5], second[2:5], strict=True))
    assert second[2] != "2"


@pytest.mark.parametrize(
    ("choose", "kind", "reason"),
    [
        ("1 / 0", "raised", "ZeroDivisionError: division by zero (bot.py, line 5)"),
        ("input()", "raised", "EOFError"),
        ("sys.exit(4)", "exited", "SystemExit: 4"),
        ("os._exit(3)", "exited", "status 3"),
        ("time.sleep(600)", "timeout", "no answer in 0.3 s"),
        ("pass", "malformed", "returned None"),
        ("return 'dig\\n' * 99999", "malformed", "is not a move"),
        ("return 'red play 18'", "illegal", "does not hold the card 18"),
        ("return 'blue play 18'", "illegal", "a move for blue"),
    ],
)
def test_a_failure_is_a_forfeit(own, choose, kind, reason):
    with pytest.raises(Forfeit) as caught:
        own(source(choose), move_seconds=0.3 if kind == "timeout" else 60).choose(VIEW)
    assert caught.value.kind == kind
    assert reason in caught.value.reason
    assert "\n" not in caught.value.reason
    assert (choose in caught.value.traceback) == caught.value.reason.startswith("raised")
    assert "host.py" not in caught.value.traceback


def test_a_failed_process_is_replaced(own, capfd):
    bot = own(source("print(os.getpid()); return view.seat + ' play 17'"))
    with pytest.raises(Forfeit):
        bot.choose(Game.new().view("blue"))
    assert ended(int(capfd.readouterr().err))
    assert bot.choose(VIEW).card == 17


def test_importing_in_a_move_has_the_longer_allowance(own):
    Path("heavy.py").write_text("import time; time.sleep(1)")
    assert own(source(f"import heavy; {FIRST}"), move_seconds=0.5).choose(VIEW).kind == "play"


@pytest.mark.parametrize(
    ("code", "name", "reason"),
    [
        ("", "nothing.here:Bot", "No module named 'nothing'"),
        ("", "bot.py:Bot", "no class Bot"),
        ("class Bot: pass", "bot:Bot", "no method choose"),
        ("class Bot(:", "bot.py:Bot", r"SyntaxError.*line 1"),
        (source(), "bot.py:Bot@5", "takes no effort"),
        (source(more="def __init__(self, depth): pass"), "bot.py:Bot", "'depth'"),
        (source(top="time.sleep(600)"), "bot.py:Bot", "no answer in 0.4 s while loading"),
    ],
)
def test_a_bot_that_cannot_load_gets_one_line(own, code, name, reason):
    limits = {"move_seconds": 0.2, "load_seconds": 0.2} if "sleep" in code else {}
    with pytest.raises(LoadError, match=f"^{name}: .*{reason}.*$"):
        own(code, name, **limits).load()


def test_a_bot_outlives_the_thread_that_started_it_and_any_thread_can_close_it(own):
    bot = own(source("open('thinking', 'w'); time.sleep(600)", top="open('loaded', 'x')"))
    with ThreadPoolExecutor(1) as thread:
        thread.submit(bot.load).result()
    with ThreadPoolExecutor(1) as thread:
        move = thread.submit(bot.choose, VIEW)
        eventually(Path("thinking").exists)
        bot.close()
        assert move.exception().kind == "exited"
    with pytest.raises(Forfeit, match="closed"):
        bot.choose(VIEW)


def test_a_stuck_bot_ends_with_a_killed_parent(own):
    own(source(top="print(os.getpid()); sum(range(10**15))"))
    script = "from troia.bots import own, specs; own.OwnBot(specs.parse('bot:Bot')).load()"
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.PIPE) as parent:
        child = int(parent.stderr.readline())
        parent.kill()
    assert eventually(lambda: ended(child))
