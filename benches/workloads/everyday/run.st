"facet --load benches/workloads/everyday benches/workloads/everyday/run.st NAME ITERATIONS"

(Smalltalk at: Smalltalk arguments first asSymbol) runIterations: Smalltalk arguments second asNumber
