"""What a user can do, each thing once, with no command line or route in it."""
