#include "campaign/template.h"

typedef struct {
  const json_t *values;
  bool quoted;
  char *unknown;
} Filling;

static GRegex *placeholder(void) {
  static GRegex *regex;
  if (!regex)
    regex = g_regex_new("(?<!\\$)\\{(\\{[A-Za-z_]\\w*\\}|[A-Za-z_]\\w*)\\}", G_REGEX_RAW, 0, NULL);
  return regex;
}

static gboolean fill_one(const GMatchInfo *match, GString *result, void *context) {
  Filling *filling = context;
  g_autofree char *name = g_match_info_fetch(match, 1);
  const char *value = json_string_value(json_object_get(filling->values, name));
  if (value) {
    g_autofree char *word = filling->quoted ? g_shell_quote(value) : g_strdup(value);
    g_string_append(result, word);
  } else if (*name == '{') {
    g_string_append(result, name);
  } else {
    g_string_append_printf(result, "{%s}", name);
    if (!filling->unknown)
      filling->unknown = g_strdup(name);
  }
  return false;
}

static char *fill(const char *text, Filling *filling) {
  return g_regex_replace_eval(placeholder(), text, -1, 0, 0, fill_one, filling, NULL);
}

char *template_fill(const char *text, const json_t *values) {
  return fill(text, &(Filling){.values = values});
}

char *template_fill_quoted(const char *text, const json_t *values) {
  return fill(text, &(Filling){.values = values, .quoted = true});
}

char *template_unknown(const char *text, const json_t *values) {
  Filling filling = {.values = values};
  g_free(fill(text, &filling));
  return filling.unknown;
}

char *template_escape(const char *text) {
  g_autoptr(GRegex) name = g_regex_new("(?<!\\$)\\{[A-Za-z_]\\w*\\}", G_REGEX_RAW, 0, NULL);
  return g_regex_replace(name, text, -1, 0, "{\\0}", 0, NULL);
}

char shell_syntax_in(const char *command, const char *characters) {
  char quote = 0;
  for (const char *cursor = command; *cursor; cursor++) {
    if (*cursor == '\\' && quote != '\'' && cursor[1])
      cursor++;
    else if (*cursor == quote)
      quote = 0;
    else if (!quote && strchr("'\"", *cursor))
      quote = *cursor;
    else if ((!quote || (quote == '"' && strchr("$`", *cursor))) && strchr(characters, *cursor))
      return *cursor;
  }
  return 0;
}
