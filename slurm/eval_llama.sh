#!/bin/bash
#SBATCH --job-name=prison-llama
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=8
#SBATCH --mem=96G
#SBATCH --time=04:00:00
# Needs an 80 GB GPU. Submit from the checkout, after `make install`:
#   sbatch [--partition P --account A] slurm/eval_llama.sh [--model SPEC] [--judge SPEC] [--out DIR] ...
# Arguments after the script's name go to `prison run`. Submitting the same command again resumes.
set -euo pipefail

cd "${SLURM_SUBMIT_DIR:-.}"
venv="${PRISON_VENV:-.venv}"
[ -x "$venv/bin/prison" ] && PATH="$(realpath "$venv/bin"):$PATH"
exec prison run eval/llama.yaml --out runs/llama "$@"
