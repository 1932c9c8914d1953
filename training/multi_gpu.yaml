# A copy of the model on each of four GPUs. For another count: launch_args: [--num_processes, "8"]
compute_environment: LOCAL_MACHINE
distributed_type: MULTI_GPU
num_machines: 1
num_processes: 4
main_process_port: 0  # any free one, so that jobs can share a node
