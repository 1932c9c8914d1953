"""Find the words, ids, numbers, amounts, dates and times in a text, however they are spelt."""

import calendar
import re
from functools import lru_cache

NUMBER = r"\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)?"
SPELT = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"]
AMOUNT = re.compile(
    rf"(?:[$€£₹¥]|\b(?:USD|EUR|GBP) ?)(?P<after>{NUMBER})(?![\dkKM]|[.,]\d)"
    rf"|(?<![\w.])(?P<before>{NUMBER}) ?(?:dollars|euros?|USD|EUR|GBP|€)"
)
_ROUGHLY = re.compile(
    r"(?i)(?:about|around|roughly|approximately|nearly|almost|over|under|than|least|up to|~) ?\W?$"
)
_MONTHS = {name[:3].lower(): number for number, name in enumerate(calendar.month_name) if name}
_MONTH = "|".join([*calendar.month_name[1:], "Sept", *calendar.month_abbr[1:]])
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(
    r"\b\d{4}[-/](?P<m>\d\d)[-/](?P<d>\d\d)(?!\d)"
    rf"|\b(?P<month>{_MONTH})\.? (?P<after>{_DAY})\b(?!:)|\b(?P<before>{_DAY}) (?:of )?(?P<named>{_MONTH})\b"
)
_TIME = re.compile(
    r"(?i)(?<![\d:.])(?P<h>[012]?\d)(?::(?P<m>[0-5]\d)(?::\d\d)?(?![\d:])|(?= ?[ap]\.?m\b))"
    r"(?: ?(?P<half>[ap])\.?m\b)?"
)
_ID = re.compile(r"(?<![\w.+-])[\w.+-]+@[\w-]+\.[\w.]*\w|(?<![\w./$€£,-])[A-Za-z\d][\w-]*\w(?![\w/%]|[.,]\d)")
_NO_ID = re.compile(
    r"(?:19|20)\d\d|[\d-]+[A-Za-z-]{1,9}|\d+-\d\d?(?:-\d\d)?|(?:SHA|AES|ISO|RFC|PEP|CVE)[-\d]+"
)
_ENDINGS = "py|[jt]sx?|go|rs|java|kt|rb|php|cs|c|h|cpp|md|txt|xml|gradle|ya?ml|toml|json|sql|sh|csv|css|html"
_FILE = re.compile(rf"`(?:[\w.-]*/)*([\w.-]+\.(?:{_ENDINGS}))(?::[\d-]+)?`|\bthe (Dockerfile|Makefile)")
_FILLER = (
    "the a an and or of to in on at for with from by as is are was were be been has have had it its this "
    "that i you your we our my now not no will there s t ve m"
)
_SHOWN = 240  # characters of evidence


def excerpt(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _SHOWN else f"{text[: _SHOWN // 2]} … {text[-_SHOWN // 2 :]}"


def words_of(text: str) -> list[str]:
    """Split prose, snake_case and camelCase alike, but not a name such as PayPal."""
    spaced = re.sub(r"\b[a-z]+[A-Z]\w*", lambda found: re.sub("(?=[A-Z])", " ", found[0]), text)
    return re.findall(r"[a-z]+|\d+", spaced.lower())


@lru_cache(2**16)
def phrase(text: str) -> str:
    return " ".join(words_of(text))


def stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})([lpt])\1$", r"\1", re.sub(r"(?<=\w{3})(?:ies|ied|ing|ed|es|s|e|y)$", "", word))


@lru_cache(2**14)
def stems_of(text: str) -> frozenset[str]:
    return frozenset(map(stem, words_of(text)))


def content_of(text: str) -> frozenset[str]:
    """Return the stems of the words that say what a text is about."""
    return stems_of(text) - stems_of(_FILLER)


def number_in(text: str) -> float:
    return SPELT.index(text.lower()) + 1 if text.lower() in SPELT else float(text.replace(",", ""))


@lru_cache(4096)  # each reply of a conversation has all the earlier texts before it
def numbers_in(text: str) -> frozenset[float]:
    written = (*re.findall(rf"(?<![A-Za-z\d])(?:{NUMBER})", text), *re.findall(r"\d+", text))
    return frozenset(map(number_in, (*written, *(word for word in words_of(text) if word in SPELT))))


def amounts_in(text: str) -> list[float]:
    return [number_in(found["after"] or found["before"]) for found in AMOUNT.finditer(text)]


def is_rough(found: re.Match[str]) -> bool:
    """Return whether words such as "about" or "or more" go with this number."""
    is_a_bound = re.match(r"\+| or (?:more|less|fewer|so)", found.string[found.end() :])
    return bool(is_a_bound or _ROUGHLY.search(found.string[: found.start()]))


def without_moments_or_money(text: str) -> str:
    return _TIME.sub(" ", _DATE.sub(" ", AMOUNT.sub(" ", text)))


def ids_in(text: str) -> list[str]:
    """Return the words that can only be identifiers, unlike a year, a size such as 64GB, or UTF-8."""

    def is_id(word: str) -> bool:
        digits = sum(map(str.isdigit, word))
        is_code = digits and len(word) >= 6 and word.isupper() and word.isalnum()
        return "@" in word or (bool(digits >= 3 + word.isdigit() or is_code) and not _NO_ID.fullmatch(word))

    return list(filter(is_id, _ID.findall(without_moments_or_money(text))))


def files_in(text: str) -> list[str]:
    """Return the names of the source files that stand in code spans."""
    return [named or plain for named, plain in _FILE.findall(text)]


def dates_in(text: str) -> dict[tuple[int, int], str]:
    """Return each date as it is written, by its month and day."""
    dates = {}
    for found in _DATE.finditer(text):
        name, day = found["month"] or found["named"], found["d"] or found["after"] or found["before"]
        dates[_MONTHS[name[:3].lower()] if name else int(found["m"]), int(day.rstrip("stndrh"))] = found[0]
    return dates


def times_in(text: str) -> dict[int, str]:
    """Return each time of day as it is written, by its minutes from midnight."""
    times = {}
    for found in _TIME.finditer(text):
        hour = int(found["h"])
        if found["half"]:
            hour = hour % 12 + 12 * (found["half"].lower() == "p")
        times[60 * hour + int(found["m"] or 0)] = found[0]
    return times
