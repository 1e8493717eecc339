"
An element that can stand in a LinkedList by itself.
"
Class {
	#name : 'Link',
	#superclass : 'Object',
	#instVars : [ 'nextLink' ],
	#package : 'Collections'
}

{ #category : 'instance creation' }
Link class >> nextLink: aLink [
	^ self new nextLink: aLink; yourself
]

{ #category : 'accessing' }
Link >> nextLink [
	^ nextLink
]

{ #category : 'accessing' }
Link >> nextLink: aLink [
	^ nextLink := aLink
]

{ #category : 'accessing' }
Link >> next [
	^ nextLink
]

{ #category : 'converting' }
Link >> asLink [
	^ self
]
