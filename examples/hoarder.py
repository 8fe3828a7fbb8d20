"""A small bot: troia arena --bots examples/hoarder.py:Hoarder,random"""

from troia import Move, View


class Hoarder:
    """Digs the layer that it holds most of, and publishes five pieces at a time."""

    def choose(self, view: View) -> Move | str:
        held = view.me.tent_layers  # how many pieces of each layer our tent holds
        if view.phase == "cards":  # cards up to 36 dig, and higher ones publish
            digs = [card for card in view.hand if card <= 36]
            card = max(digs if digs and len(view.tent) < 5 else view.hand)
            return f"{view.seat} play {card}"
        if view.phase == "publish":  # "2b1" is a piece of layer 2
            pieces = sorted(view.tent, key=lambda piece: -held[int(piece[0]) - 1])
            return f"{view.seat} publish {' '.join(pieces[:5])}"
        if view.me.front:
            return f"{view.seat} examine {view.me.front[0]}"
        if view.free:
            slot = max(view.free, key=lambda slot: held[view.mound[slot].layer - 1])
            return f"{view.seat} dig {slot}"
        return f"{view.seat} stop"
