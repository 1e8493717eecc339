"
A regular expression is malformed.
"
Class {
	#name : 'RegexSyntaxError',
	#superclass : 'RegexError',
	#package : 'Regex'
}
