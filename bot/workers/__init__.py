"""Heavy work, kept off the event loop."""
