"""Run under the makers' vLLM: fail on any flag or request that it would refuse or ignore."""

import json
import sys

import vllm
from vllm.entrypoints.common.cli_args import make_arg_parser, validate_parsed_serve_args
from vllm.entrypoints.openai.completion.protocol import CompletionRequest
from vllm.utils.argparse_utils import FlexibleArgumentParser

ours = json.load(sys.stdin)
for arguments in ours["serve"]:
    parsed = make_arg_parser(FlexibleArgumentParser()).parse_args(arguments)
    validate_parsed_serve_args(parsed)
    assert parsed.uds and parsed.max_model_len == 8192
for body in ours["requests"]:
    request = CompletionRequest.model_validate(body)
    assert not request.model_extra, request.model_extra
    sampling = request.to_sampling_params(body["max_tokens"], {})
    assert bool(sampling.structured_outputs) == ("structured_outputs" in body)
    assert sampling.logprob_token_ids == body.get("logprob_token_ids")
print("accepted by", vllm.__version__)
