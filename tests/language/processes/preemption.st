"A loop without sends gives way to a process whose delay has ended. Too slow for --gc-stress."
| stop waiting |
stop := false.
[ (Delay forMilliseconds: 5) wait. stop := true ] forkAt: Processor activePriority + 1.
[ stop ] whileFalse.
waiting := [ [ Semaphore new wait ] ensure: [ 'unwound' displayNl ] ] fork.
Processor yield.
waiting terminate. "=> unwound"
