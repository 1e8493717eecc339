# shellcheck shell=bash
# Completion for facet and facet-bench. The words come from their --help, so they are never stale.

_facet_complete() {
  local program=$1 current=$2 previous=$3 words='' command=("${COMP_WORDS[@]:1:COMP_CWORD-1}")
  if [[ $program != *facet-bench ]]; then
    [[ $current == -* ]] && words=$("$program" --help | grep -oE -- '--[a-z][a-z-]*')
    [[ $current != -* && $COMP_CWORD == 1 ]] &&
      words=$("$program" --help | sed -nE 's/^ *facet ([a-z]+) .*/\1/p')
  elif [[ $current == -* ]]; then
    [[ ${command[0]-} == history ]] || command=("${command[@]:0:1}")
    words=$("$program" "${command[@]:0:2}" --help | grep -oE -- '--[a-z][a-z-]*')
  elif ((COMP_CWORD == 1)); then
    words=$("$program" --help | sed -nE 's/^  ([a-z]+) .*/\1/p')
  elif [[ $previous == history ]]; then
    words=$("$program" --help | sed -nE 's/^  history ([a-z]+) .*/\1/p')
  elif [[ $previous == --format ]]; then
    words=$("$program" report --help | sed -nE 's/^ *--format=FORMAT *//; T; s/,| or / /gp')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current" | sort -u)
}

complete -o default -F _facet_complete facet facet-bench
