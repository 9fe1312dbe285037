"""Reading fighters from what people type."""
