# Usage: default_out "$@". Prints the folder for a run with no --out. It is named after the config, and after each
# flag that makes it another run.
default_out() {
    local name=llama previous= argument flag value
    if [ $# -gt 0 ] && [[ $1 != -* ]]; then name=$(basename "${1%.y*ml}"); fi
    for argument in "$@"; do
        flag=$previous value=$argument previous=$argument
        if [[ $argument == --*=* ]]; then flag=${argument%%=*} value=${argument#*=}; fi
        value=${value//[^[:alnum:]._-]/_}
        case $flag in
        --model | --adapter) name+="-$value" ;;
        --judge | --seed | --suite) name+="-${flag#--}-$value" ;;
        esac
    done
    echo "runs/$name"
}
