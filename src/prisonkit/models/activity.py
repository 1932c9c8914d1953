"""How far the engines in this process have come with calls that are not finished, for showing progress."""

from collections import Counter

tokens_under_way = Counter[int]()  # read and written so far, by the engine's id
