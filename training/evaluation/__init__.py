"""Measuring a reading against what is known to be there."""
