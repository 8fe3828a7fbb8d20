import json

import pytest

from tests.games import CASES, case
from troia import Game
from troia.files import read_record, write_record

TWO = CASES / "two-players.json"


def test_replay_gives_a_line_of_json_for_each_record(troia):
    known = case("results.json")
    done = troia("replay", "--json", *(CASES / result["record"] for result in known))
    assert (done.returncode, done.stderr) == (0, "")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(line["over"], line["scores"], line["winners"], line["waiting"]) for line in lines] == [
        (True, result["scores"], result["winners"], []) for result in known
    ]


def test_replay_names_the_file_move_and_rule_and_goes_on(troia, tmp_path):
    (tmp_path / "bad.json").write_text(json.dumps({**case(), "moves": ["red play 17"] * 2}))
    done = troia("replay", "bad.json", "missing.json", ".", TWO)
    assert done.returncode == 1
    bad, missing, folder = done.stderr.splitlines()
    assert bad == "bad.json: move 2 (red play 17): red has chosen; a chosen card is final"
    assert missing == "missing.json: No such file or directory"
    assert folder.startswith(".: ")
    assert done.stdout == f"{TWO}: Red (red) 47, Blue (blue) 47; red and blue share the win\n"


def test_names_and_file_names_stay_text_in_any_terminal(troia, tmp_path):
    game = Game.new(seed=1, names=["[bold]\u8d64", "\u202eBlue"])
    (tmp_path / "[red].json").write_bytes(write_record(game))
    done = troia("replay", "[red].json", "\x1b[2J\n.json", encoding="ascii")
    assert done.stdout == (
        "[red].json: [bold]\\u8d64 (red) 0, \\u202eBlue (blue) 0; "
        "round 1, waiting for red and blue\n"
    )
    assert done.stderr.startswith("\\x1b[2J\\n.json: ")


@pytest.mark.parametrize(("options", "seat"), [([], None), (["--seat", "Blue"], "blue")])
def test_view_prints_the_view_of_a_seat(troia, tmp_path, options, seat):
    game = Game.from_record(case()).rewind(60)
    (tmp_path / "game.json").write_bytes(write_record(game))
    assert troia("view", "game.json", *options).stdout == game.view(seat).to_json() + "\n"


def test_simulate_saves_whole_games_and_repeats_them_for_a_seed(troia, tmp_path):
    def simulate(seed, out):
        line_up = "random,student,random"
        done = troia("simulate", "--bots", line_up, "--games", "3", "--seed", seed, "--out", out)
        assert (done.returncode, done.stderr) == (0, "")
        files = sorted((tmp_path / out).iterdir())
        return done.stdout, [read_record(file.read_bytes()) for file in files]

    table, games = simulate("1", "new/folder")
    assert len({game.deal for game in games if game.is_over}) == 3
    wins = sum("blue" in game.winners for game in games)
    mean = sum(game.scores["blue"] for game in games) / 3
    assert table.splitlines()[2].split() == ["blue", "student", str(wins), f"{mean:.1f}"]
    assert simulate("1", "again") == (table, games)
    assert simulate("2", "other")[1] != games


@pytest.mark.parametrize(
    "arguments",
    [
        ["view", "missing.json"],
        ["view", TWO, "--seat", "green"],
        ["simulate", "--bots", "random,random", "--out", TWO],
    ],
)
def test_bad_input_gets_one_line_and_status_1(troia, arguments):
    done = troia(*arguments)
    assert (done.returncode, done.stdout, len(done.stderr.splitlines())) == (1, "", 1)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["dig"], "dig"),
        (["replay"], "FILE"),
        (["--port", "70000"], "--port"),
        (["--no-browser", "replay", TWO], "--no-browser"),
        (["view", TWO, "--seat", "purple"], "--seat"),
        (["simulate", "--bots", "student"], "2 to 4"),
        (["simulate", "--bots", "student,dean"], "dean"),
        (["simulate", "--bots", "random,random", "--games", "0"], "--games"),
    ],
)
def test_a_wrong_call_gets_status_2(troia, arguments, named):
    done = troia(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert named in done.stderr
