"""What the routes of a kept game share."""
