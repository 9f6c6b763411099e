"""A camera fixed over the table, or a video of one: frames in, one verdict for each new hand out."""
