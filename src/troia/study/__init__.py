"""Studies of the rules: many games between bots, for each player count and house rule."""
