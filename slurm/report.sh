#!/bin/bash
#SBATCH --job-name=prison-report
#SBATCH --cpus-per-task=1
#SBATCH --mem=8G
#SBATCH --time=00:30:00
# Merge a run's shards and write its report. It needs no GPU: sbatch slurm/report.sh RUN
source "${SLURM_SUBMIT_DIR:-.}/slurm/common.sh" || exit 2

run_prison report "$@"
