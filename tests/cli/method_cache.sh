#!/usr/bin/env bash
# The saved memo: every way to save and load it gives what the source gives, whatever has happened
# to the sources or to the file.
source "$(dirname "$0")/common.sh"

if ! has_feature memo; then
  run 2 --method-cache cache -e 1
  has "$err" "preset 'memo'"
  exit
fi

mkdir app
cat >app/Shape.st <<'END'
Class { #name : 'Shape', #superclass : 'Object', #instVars : [ 'side' ], #classVars : [ 'Scale' ] }
Shape class >> initialize [ Scale := 10 ]
Shape >> side: aNumber [ side := aNumber ]
Shape >> area [ ^ [ :factor | side * side * factor ] value: Scale ]
Shape >> größe [ ^ #( 1.5 'é€' 100000000000000000000 ( $a #b ) ) size ]
Shape >> unused [ ^ 'replaced' ]
Shape >> unused [ <marked: 7> ^ 'rarely' ]
Shape >> fail [
	^ self missing
]
END
echo "Class { #name : 'Square', #superclass : 'Shape' }" >app/Square.st
echo "Class { #name : 'Tile', #superclass : 'Square' } Tile >> isNil [ ^ true ]" >app/Tile.st
echo "Extension { #name : 'Integer' } Integer >> tile [ ^ Tile new side: self ]" >app/Integer.st
program='(3 tile perform: #area) + 3 tile größe'

cached() { run "$1" --method-cache cache --stats --load app "${@:2}"; }
counter() { holds "$(tail -n 1 <<<"$err")" ".[0] | $1"; }

for save in all used; do
  rm -f cache
  cached 0 --method-cache-save "$save" -e "$program"
  is "$out" 94
  lacks "$err" warning
  for mode in indexed lazy eager; do
    cached 0 --method-cache-mode "$mode" --gc-stress -e "$program"
    is "$out" 94
    counter '.methods_from_cache > 0 and .methods_compiled <= 1'
    [[ $mode == eager ]] || counter '.lookups_from_cache > 0'
    cached 0 --method-cache-mode "$mode" -e '3 tile isNil ifTrue: [ 3 tile unused ]'
    is "$out" "'rarely'"
    [[ $save == all ]] && counter '.methods_compiled == 0'
    [[ $save == used ]] && counter '.methods_compiled >= 2'
    cached 1 --method-cache-mode "$mode" -e '3 tile fail'
    has "$err" 'app/Shape.st:9'

    # Changes at run time take effect, also where a saved lookup would skip them.
    cached 0 --method-cache-mode "$mode" -e "Square compile: 'area ^ 1'. 3 tile perform: #area"
    is "$out" 1
    cached 0 --method-cache-mode "$mode" -e 'Shape removeSelector: #area. 3 tile respondsTo: #area'
    is "$out" false
    cached 0 --method-cache-mode "$mode" -e "t := 3 tile.
      Object subclass: #Shape instanceVariableNames: 'a side' classVariableNames: 'Scale' package: ''.
      t area"
    is "$out" 90
    cached 0 --method-cache-mode "$mode" -e 'Shape selectors size'
    is "$out" 5
  done
done

# Sources that are rewritten at once with the same size and time, added, removed or only touched.
cached 0 --method-cache-save all -e "$program"
for scale in 20 30 10; do
  cp -p app/Shape.st times
  sed "s/Scale := ../Scale := $scale/" times >app/Shape.st
  touch -r times app/Shape.st
  cached 0 -e "$program"
  is "$out" $((9 * scale + 4))
  has "$err" 'are stale; rebuilding'
done
echo "Extension { #name : 'Square' } Square >> area [ ^ 0 ]" >app/More.st
cached 0 -e "$program"
is "$out" 4
rm app/More.st
cached 0 -e "$program"
is "$out" 94
touch app/*
cached 0 -e "$program"
lacks "$err" warning
counter '.methods_compiled == 0'

# A superclass from elsewhere gains a variable, which moves the cached class's own.
echo "Class { #name : 'Leaf', #superclass : 'Base', #instVars : [ 'x' ] }
  Leaf >> set [ x := 5 ] Nowhere >> lost [ ]" >Leaf.st
for variables in '' '' "'a'" "'a'"; do
  echo "Class { #name : 'Base', #superclass : 'Object', #instVars : [ $variables ] }" >Base.st
  run 0 --method-cache cache --load Base.st --load Leaf.st -e "Leaf new set instVarAt: Leaf instSize"
  is "$out" 5
  has "$err" 'there is no class named Nowhere'
done

# The file is shared: those paths have not pushed the first one out.
cached 0 -e "$program"
counter '.methods_compiled == 0'

# A file-out runs its scripts each time, in order, and one that exits is cached too.
cat >out.st <<'END'
Object subclass: #Dial!
!Dial methodsFor: 'reading'! read ^ 1! !
Transcript show: Dial new read printString!
!Dial methodsFor: 'reading'! read ^ 2! !
Transcript show: Dial new read printString!
Smalltalk arguments isEmpty ifTrue: [ Smalltalk exit: 3 ]!
Transcript show: 'end'!
END
run 3 --method-cache cache out.st
is "$out" 12
run 0 --method-cache cache --stats out.st on
is "$out" 12end
counter '.methods_compiled == 0'

# Damage anywhere after the magic. With a seed, so that a failure repeats.
rm cache
cached 0 -e "$program"
cp cache good
size=$(stat -c %s good)
everything="$program + Shape selectors size + (3 tile isNil ifTrue: [ 1 ])"
RANDOM=231
modes=(indexed lazy eager)
for ((trial = 0; trial < 60; trial++)); do
  cp good cache
  offset=$((8 + RANDOM % (size - 8)))
  if ((trial % 5 == 0)); then
    truncate -s $((trial ? offset : 3)) cache
  else
    byte=$(od -An -tu1 -j "$offset" -N 1 cache)
    printf '%b' "\\0$(printf %o $((byte ^ (1 << RANDOM % 8))))" |
      dd of=cache bs=1 seek="$offset" conv=notrunc status=none
  fi
  cached 0 --method-cache-mode "${modes[trial % 3]}" -e "$everything"
  is "$out" 100
  ((trial % 3 == 0)) || has "$err" warning
  [[ $err == *warning* ]] || continue
  cached 0 --method-cache-mode eager -e 1
  lacks "$err" warning
done

# The file is cut off, or overwritten in place, under a running VM. Most of it is still unread then.
wide() {
  echo "Class { #name : 'Wide', #superclass : 'Object' }"
  seq 2000 | sed "s/.*/Wide >> m& [ ^ & * $1 ]/"
}
sum='(1 to: 2000) sum: [ :i | Wide new perform: (#m , i printString) asSymbol ]'
wide 3 >Wide.st
run 0 --method-cache other --load Wide.st -e 1
wide 2 >Wide.st
run 0 --method-cache intact --load Wide.st -e 1
for contents in '#[]' "'other' asFileReference binaryReadStream upToEnd"; do
  for mode in "${modes[@]}"; do
    cp intact live
    run 0 --method-cache live --method-cache-mode "$mode" --load Wide.st -e "Wide new m1.
      'live' asFileReference binaryWriteStream truncate; nextPutAll: $contents; close. $sum"
    is "$out" 4002000
    [[ $mode == indexed ]] && has "$err" 'are corrupt'
    run 0 --method-cache live --load Wide.st -e "$sum"
    is "$out" 4002000
  done
done

# Other files are left alone.
echo 'my notes' >notes
for file in notes app /dev/null; do
  run 0 --method-cache "$file" --load app -e "$program"
  is "$out" 94
  has "$err" 'not a method cache'
done
is "$(<notes)" 'my notes'
run 0 --method-cache nowhere/cache --load app -e "$program"
has "$err" 'cannot save the method cache: No such file'

# Many VMs at once, and no temporary file stays behind.
rm cache
for vm in {1..8}; do
  "$facet" --method-cache cache --load app -e "$program" >"result$vm" 2>&1 &
done
wait
is "$(sort -u result?)" 94
is "$(echo cache*)" cache
