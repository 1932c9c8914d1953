# One process: on the first GPU, or on the CPU where there is none.
compute_environment: LOCAL_MACHINE
distributed_type: "NO"
num_machines: 1
num_processes: 1
