"""What a table may choose: declared options, and house rules as data."""
