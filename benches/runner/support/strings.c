// Lists of strings.
#include "support/support.h"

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
