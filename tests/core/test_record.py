from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import case
from troia import Game, InvalidRecord


def changed(path, value):
    """The two-player record, with `value` at `path`."""
    record = inner = case()
    for key in path[:-1]:
        inner = inner[key]
    inner[path[-1]] = value
    return record


@pytest.mark.parametrize("name", [known["record"] for known in case("results.json")])
def test_a_version_1_record_opens_whole(name):
    assert Game.from_record(case(name)).to_record() == case(name)


def test_a_record_may_stop_anywhere():
    game = Game.from_record(changed(["moves"], ["blue play 18"]))
    assert (game.waiting, game.is_over, game.winners) == (("red",), False, ())


def test_missing_rules_have_their_defaults_and_unknown_keys_are_ignored():
    record = changed(["comment"], "ignored")
    del record["rules"]
    assert Game.from_record(record).to_record() == case()


def test_meta_survives_a_round_trip_and_further_moves():
    meta = {"date": "2000-10-26", "notes": ["\u00e9", {"nested": None}]}
    game = Game.from_record({**changed(["moves"], []), "meta": meta})
    assert game.play("red play 17").to_record()["meta"] == meta


@pytest.mark.parametrize(
    ("path", "value", "code", "named"),
    [
        (["format"], "chess", "not_a_record", "troia-record"),
        (["version"], 2, "later_version", "version 2"),
        (["version"], True, "bad_field", "version"),
        (["rules", "jokers"], True, "unknown_rule", "jokers"),
        (["rules", "full_hands"], 1, "bad_rule", "full_hands"),
        (["players"], [{"colour": "red"}], "bad_players", "2 to 4"),
        (["players", 1, "colour"], "green", "bad_players", "in order"),
        (["players", 0, "name"], "\x1b[2J", "bad_name", "one line"),
        (["mound"], [], "mound_size", "0 pieces"),
        (["mound", 3, "piece"], "1d1", "unknown_piece", "1d1"),
        (["mound", 3, "piece"], "1b3", "mound_piece_twice", "slots 0 and 3"),
        (["mound", 3, "covers"], [3], "bad_cover", "slot 3"),
        (["mound", 3, "covers"], [-1], "bad_cover", "-1"),
        (["mound", 3, "x"], float("nan"), "bad_field", "mound[3].x"),
        (["mound", 3, "y"], 10**40, "bad_field", "mound[3].y"),
        (["reserve", 0], 37, "bad_reserve", "21 to 36"),
        (["moves"], "red play 17", "bad_field", "moves"),
        (["moves", 2], "red jump", "bad_move", "move 3 (red jump)"),
        (["moves", 0], "red play 18", "bad_move", "does not hold the card 18"),
        (["meta"], "a comment", "bad_field", "meta"),
    ],
)
def test_a_broken_record_is_refused_by_name(path, value, code, named):
    with pytest.raises(InvalidRecord) as refusal:
        Game.from_record(changed(path, value))
    assert refusal.value.code == code
    assert named in str(refusal.value)


def test_the_mound_lists_older_layers_first():
    record = case()
    first, last = record["mound"][0], record["mound"][63]
    first["piece"], last["piece"] = last["piece"], first["piece"]
    with pytest.raises(InvalidRecord, match="older layers first"):
        Game.from_record(record)


PATHS = [
    *([key] for key in (*case(), "meta")),
    *(["rules", rule] for rule in case()["rules"]),
    *(["mound", 5, key] for key in case()["mound"][5]),
    *(["players", 1, key] for key in ("colour", "name")),
    *([key, 1] for key in ("players", "mound", "reserve", "moves")),
]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from(PATHS), JSON)
def test_any_value_anywhere_is_refused_or_round_trips(path, value):
    game = None
    with suppress(InvalidRecord):
        game = Game.from_record(changed(path, value))
    assert game is None or Game.from_record(game.to_record()) == game
