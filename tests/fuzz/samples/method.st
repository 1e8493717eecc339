measures
twice: aBlock
	^ { aBlock value. aBlock value }
