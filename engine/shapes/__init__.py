"""Which tiles make a winning shape, and how far others are from one."""
