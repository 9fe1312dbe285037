"""A round, in its order: declarations, strike ranks and bookkeeping."""
