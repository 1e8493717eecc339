"Performs every method of the big sample on an instance of the last class of its hierarchy:
facet --load FOLDER/classes perform.st CLASSES METHODS PASSES
With no passes, it performs one method."

| classes methods passes selectors total |
classes := Smalltalk arguments first asInteger.
methods := Smalltalk arguments second asInteger.
passes := Smalltalk arguments third asInteger.
Object assert: (Big8 new perform: #level1add1: with: 41) = 42.
passes = 0 ifTrue: [ Smalltalk exitSuccess ].

selectors := (1 to: 8) asArray flatCollect: [ :level |
	(1 to: methods) collect: [ :each |
		('level' , level printString , 'add' , each printString , ':') asSymbol ] ].
total := 0.
passes timesRepeat: [
	8 to: classes by: 8 do: [ :number |
		| receiver |
		receiver := (Smalltalk at: ('Big' , number printString) asSymbol) new.
		selectors do: [ :each | total := receiver perform: each with: total ] ] ].
Object assert: total = (passes * classes * methods * (methods + 1) / 2)
