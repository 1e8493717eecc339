"
A program in everyday Pharo style, with a twin in JavaScript that gets the same result. A subclass
makes its input in initialize, and defines run and expected.
"
Class {
	#name : 'EverydayProgram',
	#superclass : 'Object',
	#instVars : [ 'seed' ],
	#package : 'Everyday'
}

{ #category : 'running' }
EverydayProgram class >> runIterations: count [
	"Print a ReBench log line for each."

	| program |
	program := self new.
	count timesRepeat: [
		| result time |
		time := [ result := program run ] timeToRun.
		result = program expected ifFalse: [
			self error: self name , ' answered ' , result printString ].
		Transcript
			show: self name , ': iterations=1 runtime: ' , time asMicroseconds printString , 'us';
			cr ]
]

{ #category : 'initialization' }
EverydayProgram >> initialize [
	seed := 1
]

{ #category : 'random numbers' }
EverydayProgram >> random: limit [
	"From 0 up to, but without, the limit."

	seed := seed * 16807 \\ 2147483647.
	^ seed \\ limit
]

{ #category : 'random numbers' }
EverydayProgram >> randomWord [
	^ String streamContents: [ :stream |
		(self random: 4) + 2 timesRepeat: [
			stream nextPut: ('etaoinshr' at: (self random: 9) + 1) ] ]
]

{ #category : 'checking' }
EverydayProgram >> digest: numbers [
	^ numbers inject: 0 into: [ :digest :each | digest * 31 + each \\ 1000000007 ]
]
