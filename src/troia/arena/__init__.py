"""Many games between bots: refereed, spread over cores or a cluster, and tallied."""
