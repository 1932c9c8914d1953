# FSDP over two nodes of eight GPUs. slurm/train_lora.sh fills in the counts and the first node's address,
# and passes --rdzv_backend=c10d, with which the nodes settle their own ranks. accelerate takes that only as a flag.
compute_environment: LOCAL_MACHINE
distributed_type: FSDP
num_machines: 2
num_processes: 16
main_process_port: 29500
same_network: false
fsdp_config:
  fsdp_version: 2
  fsdp_auto_wrap_policy: TRANSFORMER_BASED_WRAP
  fsdp_cpu_ram_efficient_loading: true
  fsdp_reshard_after_forward: true
  fsdp_state_dict_type: FULL_STATE_DICT
