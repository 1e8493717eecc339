#include "support/support.h"

json_t *json_of_text(const char *text) {
  if (!text)
    return json_null();
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  return json_string(valid);
}

json_t *json_of_number(double number) {
  static const double largest_exact = 0x1p53;
  if (!isfinite(number))
    return json_null();
  bool whole = number == trunc(number) && fabs(number) < largest_exact;
  return whole ? json_integer((json_int_t)number) : json_real(number);
}

json_t *json_of_strings(const Strings *list) {
  json_t *array = json_array();
  EACH (char, text, list)
    json_array_append_new(array, json_of_text(text));
  return array;
}

void json_put_text(json_t *object, const char *key, const char *text) {
  g_autofree char *valid_key = g_utf8_make_valid(key, -1);
  json_object_set_new(object, valid_key, json_of_text(text));
}

void json_put_number(json_t *object, const char *key, double number) {
  json_object_set_new(object, key, json_of_number(number));
}

const char *json_text_at(const json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  return text ? text : "";
}

double json_number_at(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

Strings *json_strings_at(const json_t *object, const char *key) {
  Strings *list = strings_new();
  size_t index;
  json_t *item;
  json_array_foreach (json_object_get(object, key), index, item)
    if (json_is_string(item))
      strings_add(list, json_string_value(item));
  return list;
}

Strings *json_keys(const json_t *object) {
  Strings *keys = strings_new();
  const char *key;
  json_t *value;
  json_object_foreach ((json_t *)object, key, value)
    strings_add(keys, key);
  return keys;
}

char *json_digest(const json_t *value) {
  g_autofree char *text = json_dumps(value, JSON_SORT_KEYS | JSON_COMPACT | JSON_ENCODE_ANY);
  return g_compute_checksum_for_string(G_CHECKSUM_SHA256, text ? text : "", -1);
}

static char *describe(const json_t *value) {
  enum { LONGEST = 60 };
  if (!value)
    return g_strdup("absent");
  g_autofree char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
  return shortened(text, LONGEST);
}

void json_differences(const json_t *old, const json_t *new, const char *prefix, Strings *found) {
  json_auto_t *both = json_object();
  json_object_update(both, (json_t *)old);
  json_object_update(both, (json_t *)new);
  g_autoptr(Strings) keys = json_keys(both);
  EACH (char, key, keys) {
    json_t *before = json_object_get(old, key);
    json_t *after = json_object_get(new, key);
    g_autofree char *path = g_strconcat(prefix, *prefix ? " " : "", key, NULL);
    if (json_is_object(before) && json_is_object(after)) {
      json_differences(before, after, path, found);
    } else if (!json_equal(before, after)) {
      g_autofree char *before_text = describe(before);
      g_autofree char *after_text = describe(after);
      strings_add_format(found, "%s: was %s, is %s", path, before_text, after_text);
    }
  }
}
