"""Random agents play a game in PettingZoo: `python examples/pettingzoo_loop.py [RECORD.json]`."""

import json
import sys
from pathlib import Path

from troia.rl import pettingzoo

env = pettingzoo.env(players=3, render_mode="ansi")
env.reset(seed=7)
for agent in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    if terminated or truncated:
        print(f"{agent}: {info['score']} points, reward {reward:+.2f}")
        env.step(None)
    else:
        # Your policy goes here.
        env.step(env.action_space(agent).sample(observation["action_mask"]))
print(env.render())

if len(sys.argv) > 1:
    try:
        Path(sys.argv[1]).write_text(json.dumps(env.to_record()), encoding="utf-8")
    except OSError as error:
        sys.exit(f"cannot save the record: {error}")
