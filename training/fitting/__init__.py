"""Fitting the networks, and the weights of the judgement that follows them."""
