"facet --load benches/workloads/library benches/workloads/library/run.st NAME SIZE ITERATIONS"

LibraryOperations
	run: Smalltalk arguments first asSymbol
	size: Smalltalk arguments second asNumber
	iterations: Smalltalk arguments third asNumber
