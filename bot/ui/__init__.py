"""Cards, prompts, forms and the tracker, all built from a view."""
