"""The house rules of a table, and the limits that every table shares."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from troia.core.errors import Refusal, excerpt

ACTIONS_PER_TURN = 5
PIECES_PER_PUBLICATION = 5

#: The values of each house rule, its default first.
CHOICES: dict[str, tuple[object, ...]] = {
    "dig_budget": ("actions", "pieces"),
    "full_hands": (False, True),
    "smallest_lot": (2, 1),
}


class Rules(NamedTuple):
    """The house rules."""

    #: "actions": each dig and each examination counts. "pieces": each piece counts once.
    dig_budget: str = "actions"
    #: Whether everyone keeps all twelve cards.
    full_hands: bool = False
    #: The fewest joined pieces that make a lot.
    smallest_lot: int = 2

    @classmethod
    def from_dict(cls, given: Mapping[str, Any]) -> "Rules":
        """Fill in the defaults, and refuse an unknown rule or value by name."""
        for rule, value in given.items():
            if rule not in CHOICES:
                name = excerpt(rule)
                raise Refusal("unknown_rule", f"there is no rule called '{name}'", rule=name)
            # The types are compared too, since True == 1.
            if type(value) is not type(CHOICES[rule][0]) or value not in CHOICES[rule]:
                allowed = " or ".join(json.dumps(choice) for choice in CHOICES[rule])
                raise Refusal(
                    "bad_rule", f"the rule {rule} must be {allowed}", rule=rule, allowed=allowed
                )
        return cls(**given)
