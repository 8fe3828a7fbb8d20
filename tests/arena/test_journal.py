from contextlib import closing
from dataclasses import replace

import pytest

from troia.arena.journal import FILE_NAME, Journal, JournalError
from troia.arena.referee import Fault
from troia.arena.tournament import Result, Tournament
from troia.bots.specs import parse
from troia.core.rules import Rules

CUP = Tournament((parse("random"), parse("student"), parse("random")), 2, 1, Rules(), 10.0)
RESULTS = [Result(1, (3, 4), None), Result(2, (0, 0), Fault("red", 1, "raised", "\u00e9\n"))]


def run(folder, cup=CUP, digests=("", "aa", "")):
    """Add what is missing, and give what was there."""
    with closing(Journal(folder)) as journal:
        found = list(journal.resume(cup, digests))
        for result in RESULTS[len(found) :]:
            journal.add(result)
    return found


@pytest.fixture
def file(tmp_path):
    run(tmp_path)
    return tmp_path / FILE_NAME


def test_a_file_cut_anywhere_keeps_its_whole_lines_and_is_completed(file):
    whole = file.read_bytes()
    for size in [*range(0, len(whole), 7), len(whole) - 1, len(whole)]:
        file.write_bytes(whole[:size])
        assert run(file.parent) == RESULTS[: max(0, whole[:size].count(b"\n") - 1)]
        assert file.read_bytes() == whole


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"cup": replace(CUP, seed=2)}, "--seed 1, not 2"),
        ({"cup": replace(CUP, specs=CUP.specs[:2])}, "not random,student;"),
        ({"cup": replace(CUP, players=3)}, "--players 2, not 3"),
        ({"cup": replace(CUP, rules=Rules(full_hands=True))}, "full_hands=true"),
        ({"cup": replace(CUP, move_seconds=1.0)}, "--move-time"),
        ({"digests": ("", "bb", "")}, "code of student has changed"),
    ],
)
def test_other_settings_are_refused_and_nothing_is_lost(file, change, said):
    whole = file.read_bytes()
    with pytest.raises(JournalError, match=said):
        run(file.parent, **change)
    assert file.read_bytes() == whole


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (b"troia-arena", b"other", "not a tournament"),
        (b"[3, 4]", b"\0\0\xff", "line 2 "),
        (b"[3, 4]", b"[3]", "line 2 "),
        (b'"game": 2', b'"game": 1', "line 3 "),
        (b'"red"', b'"green"', "line 3 "),
    ],
)
def test_a_damaged_file_is_refused_and_left_alone(file, old, new, said):
    file.write_bytes(damaged := file.read_bytes().replace(old, new))
    with pytest.raises(JournalError, match=said):
        run(file.parent)
    assert file.read_bytes() == damaged


def test_one_run_at_a_time(file):
    with closing(Journal(file.parent)), pytest.raises(JournalError, match="another run"):
        run(file.parent)
    assert run(file.parent) == RESULTS
