"""Which API key goes to which server."""

import os
from collections.abc import Mapping
from dataclasses import replace
from urllib.parse import urlsplit

from prisonkit.errors import InputError
from prisonkit.models.spec import Model

_DEFAULTS = {"openai": "OPENAI_API_KEY", "vllm": "VLLM_API_KEY"}


def key_variable(model: Model) -> str:
    """Return the environment variable that holds the key for the model's server, or "" if it gets none."""
    if not model.url:
        return ""
    return _DEFAULTS[model.kind] if model.api_key_env is None else model.api_key_env


def api_key(model: Model) -> str:
    name = key_variable(model)
    key = os.environ.get(name, "").strip()
    if model.api_key_env and not key:
        raise InputError(f"{model}: its api_key_env names {name}, which is not set. Export the key in it.")
    if not (key.isascii() and key.isprintable()):
        raise InputError(f"{name} holds a line break or another character that no key has. Set it again.")
    return key


def host_of(url: str | None) -> str:
    return urlsplit(url or "").netloc.lower()


def keep_keys_apart(models: Mapping[str, Model]) -> dict[str, Model]:
    """Withhold a default key from a role if other roles have named it only for other hosts."""

    def is_anothers(model: Model) -> bool:
        owners = {host_of(other.url) for other in models.values() if other.api_key_env == key_variable(model)}
        return bool(model.url and owners) and host_of(model.url) not in owners

    return {
        name: replace(model, api_key_env="") if is_anothers(model) else model
        for name, model in models.items()
    }


def check_one_host(models: Mapping[str, Model]) -> None:
    """Refuse a default key that is set, and that would go to more than one host."""
    for name in filter(os.environ.get, _DEFAULTS.values()):
        users = {
            role: host_of(model.url)
            for role, model in models.items()
            if model.api_key_env is None and key_variable(model) == name
        }
        if len(hosts := dict.fromkeys(users.values())) > 1:
            listed = (f"{host} ({', '.join(r for r in users if users[r] == host)})" for host in hosts)
            raise InputError(
                f"The key in {name} would go to each of these hosts: {' and '.join(listed)}. Name it for the "
                f"role that it belongs to, as in --set judge.api_key_env={name}."
            )


def destination(model: Model) -> str:
    """Say where a model's calls go, and with which key."""
    name = key_variable(model)
    return f"{model.url}, with " + (f"the key in {name}" if os.environ.get(name) else "no key")
