"""What stands between a clone and a first job on a cluster, with stand-ins for the cluster's programs."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import random_weights
from places import ROOT
from shapes import JUDGE, TARGET

import prisonkit
from prisonkit.models.sizes import GIB, size_of


@pytest.fixture
def program(monkeypatch):
    Path("bin").mkdir()
    monkeypatch.setenv("PATH", f"{Path('bin').resolve()}:{os.environ['PATH']}")
    for name in ("GPU", "MAKEFLAGS", "CUDA_VISIBLE_DEVICES", "PRISON_VLLM", "SLURM_JOB_ID"):
        monkeypatch.delenv(name, raising=False)

    def install(name, script=""):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(f"#!/bin/sh\n{script}\n")
        Path(name).chmod(0o755)

    install("bin/nvidia-smi", "exit 9")
    return install


def test_a_login_node_gets_vllm_and_a_change_of_extras_installs_again(program):
    for name in ("Makefile", "pyproject.toml", "uv.lock"):
        shutil.copy(ROOT / name, name)
    program("bin/sbatch")
    program(".venv/bin/python")
    program(
        ".venv/bin/uv", 'echo "llguidance==1.7.6"; echo numpy; [ "$1" = export ] || echo "$@" > installed'
    )

    def install(*arguments):
        Path("installed").write_text("")
        subprocess.run(["make", "install", *arguments], check=True, capture_output=True)
        return Path("installed").read_text()

    assert ".[inspect]" in install("GPU=0")
    assert ".[inspect,vllm]" in install() and install("GPU=1") == ""
    install("GPU=0")
    assert (
        "--override" in install("GLIBC=2.28")
        and "llguidance" not in Path(".venv/constraints.txt").read_text()
    )


@pytest.fixture
def models(tiny, program):
    """Folders with the real shapes in their configs."""
    program("bin/vllm")
    for name, shape in (("target", TARGET), ("judge", JUDGE)):
        Path(shutil.copytree(tiny(), name), "config.json").write_text(json.dumps(shape))
    return {"model": "vllm:target", "judge": "vllm:judge"}


def test_sizes_are_the_published_ones():
    target, judge = size_of(TARGET), size_of(JUDGE)
    assert [target.parameters, judge.parameters] == pytest.approx([8.03e9, 32.76e9], rel=1e-3)
    assert (target.cache, judge.cache, round(judge.weights / GIB)) == (128 * 1024, 256 * 1024, 61)


@pytest.fixture
def node(models, program, monkeypatch):
    """A node with an H100 and all that it needs. Returns a function that lists the doctor's problems."""
    program("bin/nvidia-smi", "echo 'H100, 81559, 580.1'")
    for name, value in {
        "torch_cuda": "13.0",
        "driver_cuda": 0,
        "compiler": "gcc",
        "has_python_headers": True,
    }.items():
        monkeypatch.setattr(f"prisonkit.models.machine.{name}", lambda value=value: value)
    monkeypatch.setattr("prisonkit.api.machine_checks.cuda_present", lambda: False)

    def problems(config="llama", **options):
        return [finding.subject for finding in prisonkit.doctor(config, **models | options) if finding.remedy]

    return problems


@pytest.mark.parametrize(
    ("config", "gpu", "problems"),
    [
        ("llama", "H100, 81559, 580.1", []),
        ("llama", "A100, 40960, 580.1", ["judge"]),
        ("llama", "H100, 81559, 550.9", ["CUDA"]),
        ("llama_70b", "H100, 81559, 580.1", ["target", "judge"]),
        ("llama", "", []),
    ],
)
def test_the_doctor_finds_what_would_stop_a_job(node, program, config, gpu, problems):
    program("bin/nvidia-smi", f"echo '{gpu}'")
    program("bin/sbatch")  # so with no GPU, this is a login node
    assert node(config) == problems
    assert "judge" not in node(config, stage="play")


def test_an_old_driver_passes_once_cuda_compat_is_loaded(node, program, monkeypatch):
    program("bin/nvidia-smi", "echo 'H100, 81559, 550.9'")
    monkeypatch.setattr("prisonkit.models.machine.driver_cuda", lambda: 13)
    assert node() == []


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs a C compiler")
def test_the_drivers_library_is_asked_for_its_version():
    source = "int cuDriverGetVersion(int *version) { *version = 13010; return 0; }"
    subprocess.run(
        ["gcc", "-shared", "-fPIC", "-xc", "-", "-o", "libcuda.so.1"], input=source, text=True, check=True
    )
    ask = [sys.executable, "-c", "from prisonkit.models.machine import driver_cuda; print(driver_cuda())"]
    assert subprocess.check_output(ask, env=os.environ | {"LD_LIBRARY_PATH": "."}, text=True) == "13\n"


def test_a_job_whose_gpu_does_not_work_is_stopped(node, program, monkeypatch):
    program("bin/nvidia-smi", "echo 'Failed to initialize NVML: Driver/library version mismatch'; exit 18")
    monkeypatch.setenv("SLURM_JOB_ID", "7")
    on_transformers = {"model": "hf:target", "judge": "hf:judge"}
    assert (node(**on_transformers), node()) == ([], ["GPU"])
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "0")
    assert node(**on_transformers) == ["GPU"]


def test_every_problem_is_named_at_once_even_if_no_model_can_be_found(program, monkeypatch):
    monkeypatch.setattr("prisonkit.api.machine_checks.vllm_executable", lambda: None)
    monkeypatch.setattr("prisonkit.api.machine_checks.shutil.which", lambda _: None)
    found = prisonkit.doctor("llama", model="vllm:./absent/target/", judge="vllm:./absent/judge/")
    assert {"GPU", "vLLM", "target", "judge"} <= {finding.subject for finding in found if finding.remedy}


@pytest.mark.parametrize("memory", ["81559", "[Insufficient Permissions]"])
def test_a_slice_of_a_gpu_is_not_counted_as_the_whole(node, program, monkeypatch, memory):
    slices = "  MIG 1g.10gb Device 0: (UUID: MIG-aa)\\n  MIG 3g.40gb Device 1: (UUID: MIG-bb)\\n"
    program(
        "bin/nvidia-smi", f"if [ $1 = -L ]; then printf '{slices}'; else echo 'H100, {memory}, 580.1'; fi"
    )
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "MIG-bb")
    assert node() == ["judge"]


def test_models_that_stay_loaded_must_fit_together(node):
    assert node(settings={"keep_loaded": True}) == ["judge"]
    assert node("llama_fp8", settings={"judge.engine.quantization": "fp8"}) == []


def test_a_gpu_is_shared_whether_it_is_named_or_taken_by_default(node, program):
    program("bin/nvidia-smi", "echo 'H100, 81559, 580.1'; echo 'H100, 81559, 580.1'")
    assert node(settings={"keep_loaded": True, "judge.engine.devices": "0"}) == ["judge"]
    assert node(settings={"keep_loaded": True, "judge.engine.devices": "1"}) == []


def test_training_needs_a_compiler_and_a_probe_does_not(node, monkeypatch):
    monkeypatch.setattr("prisonkit.models.machine.compiler", lambda: None)
    assert node("dpo_cpu", model="hf:target", judge="classifier") == ["C compiler"]
    assert node(stage="probe") == []
    with pytest.raises(prisonkit.InputError, match="no stage called judging"):
        node(stage="judging")


def test_weights_that_are_neither_cached_nor_within_reach_are_a_problem(node, monkeypatch):
    def no_network(url):
        raise OSError("Network is unreachable")

    Path("judge/model.safetensors").unlink()
    monkeypatch.setattr("prisonkit.models.checkpoint._download", lambda *_: Path("judge").resolve())
    monkeypatch.setattr("prisonkit.models.machine.free_disk", lambda _: 500 * GIB)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", lambda url: None)
    assert node(judge="vllm:org/judge") == []
    monkeypatch.setattr("huggingface_hub.get_hf_file_metadata", no_network)
    assert node(judge="vllm:org/judge") == ["judge"]


@pytest.mark.parametrize(
    "job",
    [
        "lens fit llama --out lens",
        "lens fit --out lens",
        "lens entitlement target --lens lens",
        "probe score --model judge chats.jsonl --probe probe",
        "--data table.csv",
    ],
)
def test_every_probe_job_checks_that_its_model_fits(models, program, job):
    program("bin/nvidia-smi", "echo 'A100, 40960, 580.1'")
    Path("slurm").symlink_to(ROOT / "slurm")
    environment = os.environ | {"PRISON_VENV": sys.prefix, "SLURM_SUBMIT_DIR": "."}
    command = ["bash", "slurm/probe.sh", *job.split(), "--model", "judge"]
    outcome = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert outcome.returncode == 2 and "PROBLEM target" in outcome.stdout and "61.0 GiB" in outcome.stdout


def test_the_doctor_takes_a_jobs_own_arguments(models, program, prison, monkeypatch):
    program("bin/sbatch")
    job = [
        "llama",
        "--limit",
        2,
        "--no-audit",
        "--model",
        models["model"],
        "--out",
        "run",
        "--judge=vllm:judge",
    ]
    assert prison("doctor", *job).code == 0
    monkeypatch.setenv("PRISON_VLLM", "absent")
    Path("judge/model.safetensors").unlink()
    outcome = prison("doctor", *job, "--attacker=hf:./nowhere")
    assert outcome.code == 1
    assert all(said in outcome.out for said in ("make install GPU=1", "prison download", "nowhere"))


def test_the_estimate_counts_each_start_once_and_grows_with_the_work(models):
    def minutes(config, **settings):
        results = prisonkit.run(config, out="run", dry_run=True, settings=settings, **models)
        return results.get("estimated_minutes").value

    once, twice, thrice = (minutes("llama", samples=count) for count in (1, 2, 3))
    assert once == minutes("llama", **{"engine.dtype": "bfloat16"}) < minutes("llama_full")
    assert once < twice < 2 * once and thrice - twice == pytest.approx(twice - once, rel=0.05)


@pytest.mark.parametrize("option", [{"use_dora": True}, {"modules_to_save": ["lm_head"]}])
def test_an_adapter_that_vllm_cannot_serve_is_refused_before_sampling(models, training_in_process, option):
    with pytest.raises(prisonkit.InputError, match=f"lora.{min(option)}: vLLM cannot serve"):
        prisonkit.train("dpo_cpu", out="lora", model=models["model"], settings={"lora": option})
    assert not Path("lora/samples").exists()


def test_every_part_runs_on_random_weights(capsys, monkeypatch):
    monkeypatch.setattr(random_weights, "cuda_present", lambda: False)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    assert random_weights.run(Path("check").resolve())
    table = capsys.readouterr().out.partition("Tiny shapes")[2]
    assert (table.count("passed"), table.count("skipped")) == (14, 3)


def test_the_check_fails_a_reader_that_raises_nothing_but_is_wrong(capsys, monkeypatch):
    monkeypatch.setattr(random_weights, "cuda_present", lambda: False)
    monkeypatch.setattr("prisonkit.models.padded_cache.Step._mask", lambda *_: None)
    assert not random_weights.run(Path("check").resolve(), ["reader"])
    assert "FAILED   Mismatch('float32" in capsys.readouterr().out


@pytest.mark.parametrize(("peak", "verdict"), [(29, "passed"), (31, "FAILED")])
def test_the_check_fails_a_part_that_exceeds_its_memory_budget(monkeypatch, peak, verdict):
    monkeypatch.setattr("torch.cuda.max_memory_allocated", lambda: peak * 2**30)
    models = random_weights.RandomModels(Path(), on_gpu=True)
    outcome = random_weights._outcome(random_weights.Part(lambda _: "done", budget=30), models)
    assert outcome == f"{verdict}   done; {peak}.0 of 30 GiB"
