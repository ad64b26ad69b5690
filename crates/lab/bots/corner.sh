#!/bin/sh
# The first legal one of down, left, right, up.
while read -r word _board _score legal _; do
    [ "$word" = turn ] || continue
    for move in down left right up; do
        case $legal in *$move*) echo "$move" && break ;; esac
    done
done
