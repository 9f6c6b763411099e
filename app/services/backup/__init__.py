"""One file with all games, photos, house rules and taught sets, and restoring it beside what is already kept."""
