"""What a shopper wants, read from the transcript.

`reading` takes one message apart, with no context. `hearing` applies it to the brief, in context.
"""
