#!/usr/bin/env bash
# compile.sh COMPILER ARGUMENT...: compiles, and then rewrites the list of headers so that Ninja can
# read it. A file whose path Ninja would cut is named by a link. See KohakuPaths.cmake.
"$@" || exit
while (($#)) && [[ $1 != -MF ]]; do shift; done
[[ -f ${2:-} ]] || exit 0

set -euo pipefail
LC_ALL=C
here=${0%/*}
build=$(<"$here/build_folder")
unreadable=$'[\'&"?*;<>|^`]'

# shellcheck disable=SC2162 # without -r, it undoes the list's escapes and joins its lines
read -a words <"$2"
for word in "${words[@]}"; do
  path=${word//\$\$/\$}
  # Ninja knows the files that the build makes by these names.
  path=${path#"$build"/}
  if [[ $path == *$unreadable* ]]; then
    [[ $path == /* ]] || path=$build/$path
    link=${path//$unreadable/_}
    link=$here/links${link//\/..\//\/up\/}
    while [[ -L $link && ! $link -ef $path ]]; do link+=_; done
    if [[ ! -L $link ]]; then
      mkdir -p "${link%/*}"
      ln -sfn "$path" "$link"
    fi
    path=$link
  fi
  path=${path//\$/\$\$}
  path=${path//\#/\\#}
  printf '%s ' "${path// /\\ }"
done >"$2"
echo >>"$2"
