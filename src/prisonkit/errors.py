"""The three ways in which work goes wrong. None of them reaches a user as a traceback."""


class InputError(Exception):
    """A file, flag or model name is wrong. The message names it and the remedy. Exit code 2."""


class RunError(Exception):
    """The work cannot go on, as when a server dies. Finished work is on disk. Exit code 1."""


class CallFailed(Exception):
    """One call gave no usable answer. It is stored with this reason and counted as missing."""


class WorthAskingAgain(CallFailed):
    """An answer has a fault that only one verdict can have, so dropping it would bend a rate."""


def first_line(error: BaseException) -> str:
    return (str(error).strip() or type(error).__name__).splitlines()[0][:300]
