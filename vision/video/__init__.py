"""Agreement between the frames of a camera."""
