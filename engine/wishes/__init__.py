"""What a shopper wants, read from the transcript.

text ─► clauses ─► mentions ─► (answers) ─► brief
"""
