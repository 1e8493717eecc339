"
Announcers, Generators and UUIDs.
"
Class {
	#name : 'ToolkitTest',
	#superclass : 'TestCase',
	#package : 'Kernel-Tests'
}

{ #category : 'tests' }
ToolkitTest >> testAnnouncer [
	| announcer kind heard |
	announcer := Announcer new.
	kind := Announcement newSubclass.
	heard := OrderedCollection new.
	announcer when: kind do: [ :each | heard add: #kind ] for: self.
	announcer when: Announcement send: #add: to: heard.
	announcer
		announce: kind;
		unsubscribe: self;
		announce: kind.
	self assert: (heard collect: #class) asArray equals: { ByteSymbol. kind. kind }
]

{ #category : 'tests' }
ToolkitTest >> testGenerator [
	| squares |
	squares := Generator on: [ :out | 1 to: 3 do: [ :i | out yield: i squared ] ].
	self assert: { squares peek. squares next. squares upToEnd. squares next } equals: #(1 1 #(4
		9) nil).
	self
		should: [
			(Generator on: [ :out |
				out yield: 1.
				nil foo ]) upToEnd ]
		raise: MessageNotUnderstood
]

{ #category : 'tests' }
ToolkitTest >> testUUID [
	| uuid |
	uuid := UUID new.
	self assert: ('########-####-4###-####-############' match: uuid asString).
	self assert: (UUID fromString: uuid asString) equals: uuid.
	self deny: UUID new equals: uuid
]

{ #category : 'tests' }
ToolkitTest >> testColors [
	self assert: (Color fromString: '#ff0') equals: (Color fromString: 'Yellow').
	self assert: (Color r: 16 g: 32 b: 255 range: 255) asHexString equals: '1020FF'
]
