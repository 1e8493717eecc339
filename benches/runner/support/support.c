#include "support/support.h"

static bool status_shown;

void show_status(const char *line) {
  if (line || status_shown)
    fprintf(stderr, "\r\033[K%s", line ? line : "");
  status_shown = line != NULL;
}

static void print_message(const char *prefix, const char *format, va_list arguments) {
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  show_status(NULL);
  fflush(stdout);
  fprintf(stderr, "%s%s\n", prefix, message);
}

void fail(int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_message("facet-bench: ", format, arguments);
  va_end(arguments);
  exit(status);
}

void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_message("", format, arguments);
  va_end(arguments);
}

Strings *strings_new(void) {
  return g_ptr_array_new_null_terminated(1, g_free, true);
}

Strings *strings_of(const char *first, ...) {
  Strings *list = strings_new();
  va_list arguments;
  va_start(arguments, first);
  for (const char *text = first; text; text = va_arg(arguments, const char *))
    strings_add(list, text);
  va_end(arguments);
  return list;
}

Strings *strings_split(const char *text, const char *separators) {
  Strings *list = strings_new();
  g_auto(GStrv) pieces = g_strsplit_set(text ? text : "", separators, -1);
  for (char **piece = pieces; *piece; piece++)
    if (**piece)
      strings_add(list, *piece);
  return list;
}

void strings_add(Strings *list, const char *text) {
  g_ptr_array_add(list, g_strdup(text));
}

void strings_add_format(Strings *list, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_ptr_array_add(list, g_strdup_vprintf(format, arguments));
  va_end(arguments);
}

void strings_extend(Strings *list, const Strings *more) {
  EACH (char, text, more)
    strings_add(list, text);
}

static int compare_strings(const void *a, const void *b) {
  return strcmp(*(char *const *)a, *(char *const *)b);
}

void strings_sort(Strings *list) {
  g_ptr_array_sort(list, compare_strings);
}

int strings_index(const Strings *list, const char *text) {
  for (guint index = 0; index < list->len; index++)
    if (same_text(list->pdata[index], text))
      return (int)index;
  return -1;
}

char *strings_join(const Strings *list, const char *separator) {
  return g_strjoinv(separator, (char **)list->pdata);
}

char *strings_quote(const Strings *list) {
  static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_-+=.,/:@%";
  g_autoptr(Strings) words = strings_new();
  EACH (char, word, list)
    g_ptr_array_add(words,
                    *word && !word[strspn(word, plain)] ? g_strdup(word) : g_shell_quote(word));
  return strings_join(words, " ");
}

// Two letters in the wrong order count as one mistake.
static size_t edit_distance(const char *a, const char *b) {
  size_t rows = strlen(a) + 1;
  size_t columns = strlen(b) + 1;
  g_autofree size_t *table = g_new0(size_t, rows * columns);
  for (size_t row = 0; row < rows; row++) {
    for (size_t column = 0; column < columns; column++) {
      size_t *cell = &table[row * columns + column];
      *cell = MAX(row, column);
      if (row == 0 || column == 0)
        continue;
      bool differs = g_ascii_tolower(a[row - 1]) != g_ascii_tolower(b[column - 1]);
      *cell = MIN(*(cell - columns - 1) + differs, 1 + MIN(*(cell - columns), *(cell - 1)));
      if (row > 1 && column > 1 && a[row - 1] == b[column - 2] && a[row - 2] == b[column - 1])
        *cell = MIN(*cell, 1 + *(cell - 2 * columns - 2));
    }
  }
  return table[rows * columns - 1];
}

char *suggestion(const char *word, const Strings *choices) {
  enum { LONGEST_WORD = 100 };
  const char *best = NULL;
  size_t best_distance = 2 + strlen(word) / 4;
  EACH (char, choice, choices) {
    size_t distance = strlen(word) > LONGEST_WORD ? SIZE_MAX : edit_distance(word, choice);
    if (distance < best_distance) {
      best = choice;
      best_distance = distance;
    }
  }
  if (best)
    return g_strdup_printf("did you mean '%s'?", best);
  g_autofree char *all = strings_join(choices, ", ");
  return *all ? g_strdup_printf("choose from %s", all) : g_strdup("there are none");
}

char *shortened(const char *text, long length) {
  if (g_utf8_strlen(text, -1) <= length)
    return g_strdup(text);
  g_autofree char *start = g_utf8_substring(text, 0, MAX(length - 1, 0));
  return g_strconcat(start, "…", NULL);
}

char *last_lines(const char *text, int count) {
  enum { BYTES_PER_LINE = 200 };
  const char *end = text + strlen(text);
  while (end > text && g_ascii_isspace(end[-1]))
    end--;
  const char *start = end;
  for (int lines = 1; start > text && end - start < count * BYTES_PER_LINE; start--)
    if (start[-1] == '\n' && lines++ == count)
      break;
  return g_utf8_make_valid(start, end - start);
}
