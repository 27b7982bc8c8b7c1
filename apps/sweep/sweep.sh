#!/bin/sh
# Runs sims-sweep from any folder, installing and building first if need be. Paths are relative to that folder.
set -eu
self=$0
while [ -L "$self" ]; do
  link=$(readlink "$self")
  case $link in
    /*) self=$link ;;
    *) self=$(dirname "$self")/$link ;;
  esac
done
INIT_CWD=$PWD exec node "$(dirname "$self")/../../scripts/run.mjs" sims-sweep "$@"
