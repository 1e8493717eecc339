([ (1 to: 200) inject: 0 into: [ :sum :each | sum + (Notification signal: 'ask') ] ]
	on: Notification do: [ :request | request resume: 2 ]) printNl. "=> 400"
Notification signal printNl. "=> nil"
([ [ Warning signal + 1 ] on: Warning do: [ :warning | warning resume: warning outer * 10 ] ]
	on: Warning do: [ :warning | warning resume: 4 ]) printNl. "=> 41"
