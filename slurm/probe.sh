#!/bin/bash
#SBATCH --job-name=prison-probe
#SBATCH --gres=gpu:1
#SBATCH --cpus-per-task=8
#SBATCH --mem=96G
#SBATCH --time=04:00:00
#SBATCH --signal=B:USR1@120
#SBATCH --requeue
#SBATCH --open-mode=append
# Submit from the checkout, after `make install`. Arguments go to `prison probe fit`, or name another command:
#   sbatch slurm/probe.sh [CONFIG] --data FILE_OR_RUN [--out DIR] ...
#   sbatch slurm/probe.sh lens fit llama --out llama.lens.safetensors
source "${SLURM_SUBMIT_DIR:-.}/slurm/common.sh" || exit 2

if [[ ${1:-} = probe || ${1:-} = lens ]]; then
    # A dash stands for no config. Some commands begin with a run's folder, transcripts or a lens's shards instead.
    take_config - "${@:3}"
    if [[ ${2:-} = score || ${2:-} = merge || -d $config ]]; then config=-; fi
    check_node "$config" --stage probe "${rest[@]}"
    run_prison "$@"
fi
take_config probes/llama.yaml "$@"
check_node "$config" --stage probe "${rest[@]}"
run_prison probe fit "$config" --out runs/probe "${rest[@]}"
