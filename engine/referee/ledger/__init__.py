"""The journal of records, and the totals that follow from replaying it. Replaying needs no rule."""
