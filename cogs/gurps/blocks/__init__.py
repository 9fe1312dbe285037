"""Reading pasted GURPS stat blocks."""
