"facet --load tests/tolk/generator tests/tolk/generate.st FOLDER FIRST LAST
Writes the programs with these seeds into the folder."
| folder seeds |
folder := Smalltalk arguments first asFileReference ensureCreateDirectory.
seeds := Smalltalk arguments second asInteger to: Smalltalk arguments third asInteger.
seeds do: [ :seed |
	(folder / (seed printString , '.tolk')) ensureDelete; writeStreamDo: [ :file |
		file nextPutAll: (ProgramGenerator programFor: seed) ] ]
