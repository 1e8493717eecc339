#include "store/log.h"

#include <errno.h>
#include <fcntl.h>

#include "store/samples.h"
#include "support/files.h"

static void reading_free(void *pointer) {
  Reading *reading = pointer;
  g_free(reading->name);
  g_free(reading->unit);
  g_array_unref(reading->values);
  json_decref(reading->metrics);
  g_free(reading);
}

GPtrArray *readings_new(void) {
  return g_ptr_array_new_with_free_func(reading_free);
}

Reading *readings_add(GPtrArray *readings, const char *name, const char *unit, double value) {
  guint index = readings->len;
  while (index > 0 && !same_text(((Reading *)readings->pdata[index - 1])->name, name))
    index--;
  if (index == 0) {
    Reading fresh = {g_strdup(name), g_strdup(unit), numbers_new(), json_object()};
    g_ptr_array_add(readings, g_memdup2(&fresh, sizeof fresh));
    index = readings->len;
  }
  Reading *reading = readings->pdata[index - 1];
  g_array_append_val(reading->values, value);
  return reading;
}

char *reading_problem(const Reading *reading) {
  for (guint index = 0; index < reading->values->len; index++) {
    double value = numbers_of(reading->values)[index];
    if (!isfinite(value) || value <= 0)
      return g_strdup_printf("reported %g %s for '%s'; give it more work", value, reading->unit,
                             reading->name);
  }
  return NULL;
}

static void append_field(GString *line, const char *text) {
  g_string_append_c(line, '\t');
  for (; *text; text++) {
    static const char escaped[] = "\t\n\r\\";
    const char *special = strchr(escaped, *text);
    if (special)
      g_string_append_c(line, '\\');
    g_string_append_c(line, special ? "tnr\\"[special - escaped] : *text);
  }
}

static void begin_line(GString *round, const char *kind, const char *key) {
  g_string_append(round, kind);
  append_field(round, key);
}

void log_sample(GString *round, const char *key, const char *variant, guint layout,
                const Reading *reading, double peak_bytes) {
  begin_line(round, "sample", key);
  append_field(round, variant);
  g_string_append_printf(round, "\t%u", layout);
  append_field(round, reading->name);
  append_field(round, reading->unit);
  g_string_append_printf(round, "\t%.0f", peak_bytes);
  for (guint index = 0; index < reading->values->len; index++)
    g_string_append_printf(round, "%c%.12g", index ? ',' : '\t',
                           numbers_of(reading->values)[index]);
  const char *name;
  json_t *value;
  json_object_foreach (reading->metrics, name, value) {
    append_field(round, name);
    g_string_append_printf(round, "\t%.12g", json_number_value(value));
  }
  g_string_append_c(round, '\n');
}

void log_failure(GString *round, const char *key, const char *variant, const Failure *failure) {
  begin_line(round, "failure", key);
  append_field(round, variant);
  append_field(round, failure->problem);
  append_field(round, failure->output);
  g_string_append_c(round, '\n');
}

void log_round_end(GString *round, const char *key, double seconds) {
  begin_line(round, "round", key);
  g_string_append_printf(round, "\t%.6f\n", seconds);
}

// "" past the end of the line.
static char *next_field(char **line) {
  char *field = *line ? strsep(line, "\t") : "";
  if (strchr(field, '\\')) {
    g_autofree char *plain = g_strcompress(field);
    memcpy(field, plain, strlen(plain) + 1);
  }
  return field;
}

static bool absorb_sample(Case *self, size_t variant, char *line, GArray *values) {
  next_field(&line);
  const char *name = next_field(&line);
  const char *unit = next_field(&line);
  double peak_bytes = g_ascii_strtod(next_field(&line), NULL);
  g_array_set_size(values, 0);
  char *cursor = next_field(&line);
  do {
    char *start = cursor;
    double value = g_ascii_strtod(start, &cursor);
    if (cursor == start || !isfinite(value) || value <= 0)
      return false;
    g_array_append_val(values, value);
  } while (*cursor++ == ',');
  if (cursor[-1])
    return false;
  Track *track = &case_series(self, name, unit)->tracks[variant];
  track_add(track, self, values, peak_bytes);
  while (line) {
    const char *metric = next_field(&line);
    track_add_metric(track, metric, g_ascii_strtod(next_field(&line), NULL));
  }
  return true;
}

static bool absorb_line(Run *run, char *line, GArray *scratch) {
  const char *kind = next_field(&line);
  run->finished = same_text(kind, "finished");
  if (run->finished)
    return true;
  Case *self = g_hash_table_lookup(run->cases_by_key, next_field(&line));
  if (!self)
    return false;
  if (same_text(kind, "round")) {
    self->rounds++;
    run->seconds += g_ascii_strtod(next_field(&line), NULL);
    return true;
  }
  int variant = strings_index(self->variants, next_field(&line));
  if (variant < 0)
    return false;
  if (same_text(kind, "sample"))
    return absorb_sample(self, (size_t)variant, line, scratch);
  self->failures[variant].problem = g_strdup(next_field(&line));
  self->failures[variant].output = g_strdup(next_field(&line));
  return same_text(kind, "failure");
}

// `line_number` counts the lines read so far.
static void absorb(Run *run, GString *rounds, size_t *line_number) {
  static GArray *scratch;
  if (!scratch)
    scratch = numbers_new();
  run->log_length += rounds->len;
  for (char *cursor = rounds->str; cursor && *cursor;) {
    char *line = strsep(&cursor, "\n");
    line[strcspn(line, "\r")] = '\0';
    ++*line_number;
    if (!absorb_line(run, line, scratch))
      fail(STATUS_BAD_INPUT, "%s/" LOG_FILE ":%zu: this line is damaged, or is of another run",
           run->folder, *line_number);
  }
  g_string_truncate(rounds, 0);
}

static char *log_path(const Run *run) {
  return g_build_filename(run->folder, LOG_FILE, NULL);
}

void log_read(Run *run) {
  g_autofree char *path = log_path(run);
  FILE *file = fopen(path, "re");
  if (!file && errno != ENOENT)
    fail(STATUS_BAD_INPUT, "cannot read %s: %s", path, g_strerror(errno));
  if (!file)
    return;
  g_autoptr(GString) round = g_string_new(NULL);
  g_autofree char *line = NULL;
  size_t capacity = 0;
  size_t line_number = 0;
  for (ssize_t length; (length = getline(&line, &capacity, file)) > 0;) {
    g_string_append_len(round, line, length);
    if (line[length - 1] == '\n' &&
        (g_str_has_prefix(line, "round\t") || g_str_has_prefix(line, "finished")))
      absorb(run, round, &line_number);
  }
  fclose(file);
}

GString *log_rounds(const Run *run) {
  g_autofree char *path = log_path(run);
  g_autofree char *text = run->log_length ? read_file(path) : g_strdup("");
  GString *rounds = g_string_new_len(text, (gssize)run->log_length);
  g_string_replace(rounds, "\nfinished\n", "\n", 0);
  return rounds;
}

static _Noreturn void fail_to_write(const Run *run) {
  fail(STATUS_FAILED,
       "cannot write %s/" LOG_FILE ": %s\nThe finished rounds are kept; the same command resumes.",
       run->folder, g_strerror(errno));
}

void log_commit(Run *run, GString *rounds) {
  if (run->log < 0) {
    g_autofree char *path = log_path(run);
    run->log = open(path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (run->log < 0 || ftruncate(run->log, (off_t)run->log_length) != 0)
      fail_to_write(run);
  }
  for (size_t written = 0; written < rounds->len;) {
    ssize_t count = write(run->log, rounds->str + written, rounds->len - written);
    if (count < 0)
      fail_to_write(run);
    written += (size_t)count;
  }
  size_t line_number = 0;
  absorb(run, rounds, &line_number);
}

void log_finish(Run *run) {
  g_autoptr(GString) line = g_string_new(run->finished ? "" : "finished\n");
  log_commit(run, line);
  if (fdatasync(run->log) != 0)
    fail_to_write(run);
  close(run->log);
  run->log = -1;
}
