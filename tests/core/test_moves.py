import pytest

from troia import IllegalMove, MalformedMove, Move


@pytest.mark.parametrize(
    "text",
    ["red play 17", "blue dig 63", "green examine 0", "red stop", "red publish 2a2 2b2"],
)
def test_a_move_is_written_as_it_is_read(text):
    assert str(Move.parse(text)) == text


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("  RED\tPlay  17\r\n", "red play 17"),
        ("Yellow publish 2B2\u00a02a2", "yellow publish 2a2 2b2"),
        ("red PUBLISH ", "red publish"),
    ],
)
def test_letter_case_spacing_and_order_do_not_matter(typed, text):
    assert Move.parse(typed) == Move.parse(text)
    assert str(Move.parse(typed)) == text


@pytest.mark.parametrize(
    "text",
    [
        *("", "red", "purple stop", "red jump", "red stop now", "red play", "red play 1 2"),
        *("red dig -1", "red dig 1.5", "red dig \u00b2", "red dig 2a2", "red publish 1d1"),
        pytest.param("red play " + "9" * 5000, id="a huge card"),
        pytest.param("red \x1b[2J\n" * 1000, id="control codes"),
        None,
        17,
    ],
)
def test_anything_else_is_malformed_and_said_so_in_one_short_line(text):
    with pytest.raises(MalformedMove) as refusal:
        Move.parse(text)
    assert isinstance(refusal.value, IllegalMove)
    assert str(refusal.value).isprintable()
    assert len(str(refusal.value)) < 200


def test_a_move_cannot_be_built_with_the_wrong_parts():
    with pytest.raises(MalformedMove):
        Move("red", "dig", card=17)
