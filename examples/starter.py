"""A bot to start from. Run it with: bracket-snake bot -- python3 examples/starter.py"""

import json
import sys
from collections import deque
from typing import Any

Cell = tuple[int, int]
MOVES = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
MATCH = {"(": ")", "[": "]", "{": "}", '"': '"', "'": "'"}


def wanted(stomach: str) -> set[str]:
    """The foods worth eating: what digests the top, and while there is room, what starts a pair."""
    return {"*", ";", MATCH.get(stomach[-1:], "*")} | set(MATCH if len(stomach) < 2 else "")


def first_move(view: dict[str, Any], goals: set[Cell], blocked: set[Cell]) -> str:
    """How a shortest way to a goal begins, or else the longest way that is open. Empty if none is."""
    queue, seen, first = deque([(view["snake"][0], "")]), set(blocked), ""
    while queue:
        (x, y), first = queue.popleft()
        if (x, y) in goals:
            break
        for move, (right, down) in MOVES.items():
            cell = ((x + right) % view["width"], (y + down) % view["height"])
            if cell not in seen and (view["wrap"] or cell == (x + right, y + down)):
                seen.add(cell)
                queue.append((cell, first or move))
    return first


def choose(view: dict[str, Any]) -> str:
    """Heads for a wanted food, around the others. Walled in by those, it bites one."""
    foods = {(food["x"], food["y"]): food["food"] for food in view["foods"]}
    goals = {cell for cell, food in foods.items() if food in wanted(view["stomach"])}
    rival = view["rival"]["snake"] if "rival" in view else []
    solid = {(x, y) for x, y in view["walls"] + view["snake"][:-1] + rival}  # The tail moves on.
    return first_move(view, goals, solid | (set(foods) - goals)) or first_move(view, goals, solid) or "up"


for line in sys.stdin:
    # Standard output is for the move alone. To debug, print with file=sys.stderr.
    print(choose(json.loads(line)), flush=True)
