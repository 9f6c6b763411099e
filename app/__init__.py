"""Command line, web server, camera and storage."""
