// What every part of facet-bench uses: exit statuses, messages, lists and JSON accessors.
// Campaigns, plans and runs live until the process exits; only temporaries are freed.
#pragma once

#include <glib.h>
#include <jansson.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STATUS_DONE, STATUS_FOUND, STATUS_BAD_INPUT, STATUS_FAILED, STATUS_UNDECIDED };

#define MEBIBYTE (1024.0 * 1024.0)

// Both print a line on standard error.
_Noreturn void fail(int status, const char *format, ...) G_GNUC_PRINTF(2, 3);
void note(const char *format, ...) G_GNUC_PRINTF(1, 2);

// A line on the terminal that the next message replaces. NULL removes it.
void show_status(const char *line);

// Visits the items of a GPtrArray, none of which may be NULL.
#define EACH(Type, item, list)                                                                     \
  for (Type * item, **item##_cursor = (Type **)(list)->pdata;                                      \
       (guint)(item##_cursor - (Type **)(list)->pdata) < (list)->len && (item = *item##_cursor);   \
       item##_cursor++)

// A list that owns copies of its strings. Its `pdata` is also a NULL-terminated vector.
typedef GPtrArray Strings;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Strings, g_ptr_array_unref)

Strings *strings_new(void);
Strings *strings_of(const char *first, ...) G_GNUC_NULL_TERMINATED;
// Leaves out empty pieces.
Strings *strings_split(const char *text, const char *separators);
void strings_add(Strings *list, const char *text);
void strings_add_format(Strings *list, const char *format, ...) G_GNUC_PRINTF(2, 3);
void strings_extend(Strings *list, const Strings *more);
void strings_sort(Strings *list);
int strings_index(const Strings *list, const char *text);
char *strings_join(const Strings *list, const char *separator);
// As a shell would need them.
char *strings_quote(const Strings *list);

static inline const char *strings_at(const Strings *list, size_t index) {
  return list->pdata[index];
}

static inline bool strings_has(const Strings *list, const char *text) {
  return strings_index(list, text) >= 0;
}

static inline bool same_text(const char *a, const char *b) {
  return g_strcmp0(a, b) == 0;
}

// "did you mean 'x'?" if a choice is close to `word`, and otherwise the choices.
char *suggestion(const char *word, const Strings *choices);

// Control characters are shown as such, and cannot steer a terminal.
char *printable(const char *text, bool keep_lines);

// At most so many characters.
char *shortened(const char *text, long length);

// The end of a program's output, as valid UTF-8.
char *last_lines(const char *text, int count);

// NULL is allowed and gives null, as does a number that is not finite.
json_t *json_of_text(const char *text);
json_t *json_of_number(double number);
json_t *json_of_strings(const Strings *list);
void json_put_text(json_t *object, const char *key, const char *text);
void json_put_number(json_t *object, const char *key, double number);

// A missing or mistyped member gives "", 0 or an empty list.
const char *json_text_at(const json_t *object, const char *key);
double json_number_at(const json_t *object, const char *key);
Strings *json_strings_at(const json_t *object, const char *key);
Strings *json_keys(const json_t *object);

// SHA-256, whatever the order of the keys.
char *json_digest(const json_t *value);

// Adds "key: old, now new" for each member that differs, looking into objects.
void json_differences(const json_t *old, const json_t *new, const char *prefix, Strings *found);
