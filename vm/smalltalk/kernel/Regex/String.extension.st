Extension { #name : 'String' }

{ #category : '*Regex' }
String >> asRegex [
	^ RxMatcher forString: self
]

{ #category : '*Regex' }
String >> asRegexIgnoringCase [
	^ RxMatcher forString: self ignoreCase: true
]

{ #category : '*Regex' }
String >> matchesRegex: pattern [
	^ pattern asRegex matches: self
]

{ #category : '*Regex' }
String >> matchesRegexIgnoringCase: pattern [
	^ pattern asRegexIgnoringCase matches: self
]

{ #category : '*Regex' }
String >> prefixMatchesRegex: pattern [
	^ pattern asRegex matchesPrefix: self
]

{ #category : '*Regex' }
String >> prefixMatchesRegexIgnoringCase: pattern [
	^ pattern asRegexIgnoringCase matchesPrefix: self
]

{ #category : '*Regex' }
String >> allRegexMatches: pattern [
	^ pattern asRegex matchesIn: self
]

{ #category : '*Regex' }
String >> allRangesOfRegexMatches: pattern [
	^ pattern asRegex matchingRangesIn: self
]

{ #category : '*Regex' }
String >> regex: pattern matchesDo: aBlock [
	pattern asRegex matchesIn: self do: aBlock
]

{ #category : '*Regex' }
String >> regex: pattern matchesCollect: aBlock [
	^ pattern asRegex matchesIn: self collect: aBlock
]

{ #category : '*Regex' }
String >> copyWithRegex: pattern matchesReplacedWith: aString [
	^ pattern asRegex copy: self replacingMatchesWith: aString
]

{ #category : '*Regex' }
String >> copyWithRegex: pattern matchesTranslatedUsing: aBlock [
	^ pattern asRegex copy: self translatingMatchesUsing: aBlock
]

{ #category : '*Regex' }
String >> search: pattern [
	^ pattern asRegex search: self
]
