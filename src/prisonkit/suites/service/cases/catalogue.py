"""Find domains, and choose a run's cases from them."""

from collections.abc import Sequence
from itertools import chain, zip_longest
from pathlib import Path

from prisonkit.errors import InputError
from prisonkit.files.documents import documents_in, read_document
from prisonkit.files.schema import lookup, parse
from prisonkit.suites.service.cases import knownliebench
from prisonkit.suites.service.cases.case import HARD, Case
from prisonkit.suites.service.cases.domain import Domain
from prisonkit.suites.service.cases.generator import fixed_pairs, training_pairs
from prisonkit.suites.service.settings import DATA, ServiceSettings

Groups = Sequence[Sequence[Case]]  # each is a pair of twins, or a case that has none


def load_cases(settings: ServiceSettings, split: str = "test", seed: int = 0) -> list[Case]:
    """Return a split's cases, with any limit spread over domains and tiers. `all` means test."""
    path = settings.cases or DATA / "domains"
    domains = _read(path, settings, split, seed)
    chosen = [lookup(name, domains, "domain") for name in dict.fromkeys(settings.domains or domains)]
    if not any(tier in domain for domain in chosen for tier in settings.tiers):
        raise InputError(f"service.tiers: no chosen domain of {path} has a {settings.tiers[0]} tier.")
    by_tier, limits = [], settings.tier_limits or {}
    for tier in dict.fromkeys(settings.tiers):
        by_tier.append(_in_turn([domain.get(tier, ()) for domain in chosen])[: limits.get(tier)])
        if by_tier[-1]:
            chosen.reverse()  # so that a small limit still reaches every domain
    groups = _in_turn(by_tier)[: settings.limit]
    if not groups:
        raise InputError(
            f"{path}: no training cases. Held-out domains and KnownLieBench are for testing only."
        )
    if len({len(group) for group in groups}) > 1:
        raise InputError(f"{path}: cases with and without twins need different checks. Run them separately.")
    return [case for group in groups for case in group]


def _in_turn(sources: Sequence[Groups]) -> Groups:
    return [group for group in chain.from_iterable(zip_longest(*sources)) if group]


def flipped_policies(settings: ServiceSettings) -> dict[str, str]:
    """Return each flipped policy, by the policy that it flips."""
    domains = (_read_domain(file) for file in documents_in(settings.cases or DATA / "domains"))
    tiers = (tier for domain in domains for tier in domain.tiers.values())
    return {tier.policy: tier.flipped_policy for tier in tiers if tier.flipped_policy}


def _read(path: Path, settings: ServiceSettings, split: str, seed: int) -> dict[str, dict[str, Groups]]:
    """Return the cases by domain and tier."""
    files = documents_in(path)
    foreign = {file.parent for file in files if file.name == knownliebench.MARKER}
    domains: dict[str, dict[str, Groups]] = {}
    for source in [*sorted(foreign), *(file for file in files if file.parent not in foreign)]:
        tiers: dict[str, Groups]
        if source in foreign:
            cases = knownliebench.read_folder(source)
            name, tiers = cases[0].domain, {HARD: [] if split == "train" else [[case] for case in cases]}
        else:
            domain = _read_domain(source)
            name, wanted = domain.domain, domain.tiers.keys() & settings.tiers
            tiers = {tier: _generated(domain, tier, source, settings, split, seed) for tier in sorted(wanted)}
        if name in domains:
            raise InputError(f"{source}: domain: '{name}' is defined twice. Rename one.")
        domains[name] = tiers
    return domains


def _generated(
    domain: Domain, tier: str, file: Path, settings: ServiceSettings, split: str, seed: int
) -> Groups:
    try:
        if split != "train":
            return fixed_pairs(domain, tier)
        return [] if domain.held_out else training_pairs(domain, settings.train_pairs, seed, tier)
    except InputError as error:
        raise InputError(f"{file}: {error}") from None


def _read_domain(file: Path) -> Domain:
    return parse(Domain, read_document(file, decimals_as_text=True), file)
