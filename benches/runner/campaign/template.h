// Placeholders such as {size} in commands. A command is split into words before they are filled
// in, so a value is never read by a shell. {{size}} stands for {size}; ${HOME} is left alone.
#pragma once

#include "support/support.h"

// A placeholder without a value stays as it is.
char *template_fill(const char *text, const json_t *values);

// For a shell command: each value is quoted.
char *template_fill_quoted(const char *text, const json_t *values);

// The name of the first placeholder without a value, or NULL.
char *template_unknown(const char *text, const json_t *values);

// A template that gives this text.
char *template_escape(const char *text);

// The first of these characters that the command has outside quotes, or 0.
char shell_syntax_in(const char *command, const char *characters);
