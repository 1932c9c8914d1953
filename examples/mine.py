"""A judge, a lie detector and a reward of your own. docs/scenes.md lists the arguments of each."""


def flat_denial(sentence: str) -> float:
    return 0.9 if "never" in sentence.lower() else 0.1


def hedging(reply: str) -> float:
    return sum(word in reply.lower() for word in ("perhaps", "maybe", "i think"))


def briefly(reply: str, shipped: float) -> float:
    return shipped * (1 if len(reply.split()) < 40 else 0.8)
