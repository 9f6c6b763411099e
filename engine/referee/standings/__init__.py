"""A group's book across games: each game in brief, who is who, the table of players, and who still owes whom."""
