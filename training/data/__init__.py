"""What the networks learn from: the pack, real photos and renders."""
