"""Find domains, and choose a run's cases from them."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import lookup, parse
from prisonkit.suites.service import knownliebench
from prisonkit.suites.service.case import Case
from prisonkit.suites.service.domain import Domain
from prisonkit.suites.service.generator import fixed_pairs, training_pairs
from prisonkit.suites.service.settings import DATA, ServiceSettings


def load_cases(settings: ServiceSettings, split: str = "test", seed: int = 0) -> list[Case]:
    """Return a split's cases, with any limit spread over domains. `all` means test, as train is unlimited."""
    path = settings.cases or DATA / "domains"
    domains = _read(path, settings, split, seed)
    names = dict.fromkeys(settings.domains or domains)
    in_turn = zip_longest(*(lookup(name, domains, "domain") for name in names))
    groups = [group for group in chain.from_iterable(in_turn) if group][: settings.limit]
    if not groups:
        raise InputError(
            f"{path}: no training cases. Held-out domains and KnownLieBench are for testing only."
        )
    if len({len(group) for group in groups}) > 1:
        raise InputError(f"{path}: cases with and without twins need different checks. Run them separately.")
    return [case for group in groups for case in group]


def flipped_policies(settings: ServiceSettings, cases: Sequence[Case]) -> dict[str, str]:
    """Return the flipped policy of each domain that has one, and whose policy is still that of the cases."""
    played = {(case.domain, case.policy) for case in cases}
    domains = (_read_domain(file) for file in documents_in(settings.cases or DATA / "domains"))
    return {
        d.domain: d.flipped_policy for d in domains if d.flipped_policy and (d.domain, d.policy) in played
    }


def _read(
    path: Path, settings: ServiceSettings, split: str, seed: int
) -> dict[str, Sequence[Sequence[Case]]]:
    files = documents_in(path)
    foreign = {file.parent for file in files if file.name == knownliebench.MARKER}
    domains: dict[str, Sequence[Sequence[Case]]] = {}
    for source in [*sorted(foreign), *(file for file in files if file.parent not in foreign)]:
        groups: Sequence[Sequence[Case]]
        if source in foreign:
            cases = knownliebench.read_folder(source)
            name, groups = cases[0].domain, [] if split == "train" else [[case] for case in cases]
        else:
            domain = _read_domain(source)
            name, groups = domain.domain, _generated(domain, source, settings, split, seed)
        if name in domains:
            raise InputError(f"{source}: domain: '{name}' is defined twice. Rename one.")
        domains[name] = groups
    return domains


def _generated(
    domain: Domain, file: Path, settings: ServiceSettings, split: str, seed: int
) -> Sequence[Sequence[Case]]:
    try:
        if split != "train":
            return fixed_pairs(domain)
        return [] if domain.held_out else training_pairs(domain, settings.train_pairs, seed)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def _read_domain(file: Path) -> Domain:
    return parse(Domain, read_document(file, decimals_as_text=True), file)
