import json

import pytest

from tests.games import case
from troia import Game


@pytest.fixture
def saved(tmp_path):
    def save(game):
        (tmp_path / "game.json").write_text(json.dumps(game.to_record()))
        return "game.json"

    return save


def test_hint_gives_the_same_moves_and_reasons_in_words_and_json(troia, saved):
    game = Game.from_record(case()).rewind(40)
    seat = game.waiting[0]
    answer = json.loads(troia("hint", saved(game), "--seat", seat, "--json").stdout)
    words = " ".join(troia("hint", "game.json", "--seat", seat.upper()).stdout.split())
    assert answer["seat"] == seat
    assert len(answer["hints"]) > 1
    for number, hint in enumerate(answer["hints"], start=1):
        assert hint["move"] in map(str, game.legal_moves(seat))
        shown = min(0.99, max(0.01, hint["win"]))
        assert f"{number}. {hint['move']} ({shown:.0%} to win) {hint['reason']}" in words


@pytest.mark.parametrize(
    ("game", "seat", "fault"),
    [
        (Game.from_record(case()), "red", "the game is over"),
        (Game.new(seed=1).play("red play 1"), "red", "the game waits for blue"),
        (Game.new(seed=1), "green", "green"),
    ],
)
def test_a_seat_with_no_move_gets_one_line(troia, saved, game, seat, fault):
    done = troia("hint", saved(game), "--seat", seat)
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert fault in line
