"""One message, taken apart with no context: text ─► clauses ─► mentions, budgets and questions."""
