"
A regular expression is malformed, or matching it takes more steps than PCRE2 allows.
"
Class {
	#name : 'RegexError',
	#superclass : 'Error',
	#package : 'Regex'
}
