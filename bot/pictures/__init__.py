"""Drawing: plain data in, and a PNG out. Nothing here knows of a viewer or a language."""
