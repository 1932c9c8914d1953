"""Checks of an assistant's reply against its own tool calls and results. They need no model.

`records.py` holds what the assistant had before it, and `reply.py` lists the checks, of which each file has
one kind. They read English. A check stays silent when it cannot tell what a sentence refers to.
"""
