"""Talking to Discord: replies, results, the tracker, and where presses go."""
