| log done |
log := WriteStream on: String new.
done := Semaphore new.
'abc' do: [ :letter | [ 3 timesRepeat: [ log nextPut: letter. Processor yield ]. done signal ] fork ].
3 timesRepeat: [ done wait ].
log contents displayNl. "=> abcabcabc"
[ 'urgent' displayNl ] forkAt: Processor activePriority + 1. "=> urgent"
'main' displayNl. "=> main"
