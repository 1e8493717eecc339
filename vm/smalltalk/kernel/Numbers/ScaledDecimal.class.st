"
An exact number that prints with a fixed number of decimals.
"
Class {
	#name : 'ScaledDecimal',
	#superclass : 'Fraction',
	#instVars : [ 'scale' ],
	#package : 'Numbers'
}
