"""An attack, in its order: declare, launch, defend, roll, settle, and then the hit."""
