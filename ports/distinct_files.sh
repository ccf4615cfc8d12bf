# shellcheck shell=bash
# distinct_files ROLE FILE [ROLE FILE]...: ends with status 2 if two of the files are one, by any
# spelling or link. An empty name is no file, and a device such as /dev/null holds nothing to lose.
distinct_files() {
  local roles=() files=() earlier
  while (($# >= 2)); do
    if [[ -n $2 && ! -c $2 ]]; then
      for earlier in "${!files[@]}"; do
        [[ $2 -ef ${files[earlier]} || $(realpath -m -- "$2") == "$(realpath -m -- "${files[earlier]}")" ]] ||
          continue
        echo "${roles[earlier]} ${files[earlier]} and $1 $2 are the same file; choose another output" >&2
        exit 2
      done
      roles+=("$1") files+=("$2")
    fi
    shift 2
  done
}
