#include <sqlite3.h>

#include "campaign/campaign.h"
#include "history/history.h"
#include "support/files.h"

enum { HISTORY_FORMAT = 1, APPLICATION_ID = 0x46616365, BUSY_TIMEOUT_MS = 60000 };

static const char schema[] =
    "CREATE TABLE runs (id INTEGER PRIMARY KEY, digest TEXT NOT NULL UNIQUE,"
    "  campaign TEXT NOT NULL, machine TEXT NOT NULL, started TEXT NOT NULL);"
    "CREATE TABLE points (run INTEGER NOT NULL REFERENCES runs, benchmark TEXT NOT NULL,"
    "  variant TEXT NOT NULL, against TEXT NOT NULL, anchor TEXT NOT NULL, revision TEXT NOT NULL,"
    "  time INTEGER NOT NULL, ratio REAL NOT NULL, low REAL, high REAL);";

static void check(History *history, int result) {
  if (result != SQLITE_OK && result != SQLITE_ROW && result != SQLITE_DONE)
    fail(result == SQLITE_NOTADB || result == SQLITE_CANTOPEN ? STATUS_BAD_INPUT : STATUS_FAILED,
         "%s: %s", sqlite3_db_filename(history, "main") ?: "the history", sqlite3_errmsg(history));
}

typedef sqlite3_stmt Statement;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Statement, sqlite3_finalize)

// Takes an array of the parameters.
static Statement *prepare(History *history, const char *sql, json_t *parameters) {
  Statement *statement;
  check(history, sqlite3_prepare_v2(history, sql, -1, &statement, NULL));
  size_t index;
  json_t *value;
  json_array_foreach (parameters, index, value) {
    if (json_is_string(value))
      sqlite3_bind_text(statement, (int)index + 1, json_string_value(value), -1, SQLITE_TRANSIENT);
    else if (json_is_number(value))
      sqlite3_bind_double(statement, (int)index + 1, json_number_value(value));
  }
  json_decref(parameters);
  return statement;
}

static bool step(History *history, Statement *statement) {
  int result = sqlite3_step(statement);
  check(history, result);
  return result == SQLITE_ROW;
}

static const char *text_at(Statement *statement, int column) {
  return (const char *)sqlite3_column_text(statement, column);
}

// The first value of the first row, or NULL.
static char *ask(History *history, const char *sql, json_t *parameters) {
  g_autoptr(Statement) statement = prepare(history, sql, parameters);
  return step(history, statement) ? g_strdup(text_at(statement, 0)) : NULL;
}

static gint64 ask_number(History *history, const char *sql) {
  g_autofree char *text = ask(history, sql, NULL);
  return g_ascii_strtoll(text, NULL, 10);
}

static void execute(History *history, const char *sql) {
  check(history, sqlite3_exec(history, sql, NULL, NULL, NULL));
}

History *history_open(const char *path, bool create) {
  if (!create && !is_file(path))
    fail(STATUS_BAD_INPUT,
         "there is no history at %s; 'history add' or 'history backfill' starts one", path);
  g_autofree char *absolute = path_from(NULL, path);
  History *history;
  if (sqlite3_open_v2(absolute, &history, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, NULL) !=
      SQLITE_OK)
    fail(STATUS_BAD_INPUT, "%s: %s", path, sqlite3_errmsg(history));
  sqlite3_busy_timeout(history, BUSY_TIMEOUT_MS);
  execute(history, create ? "BEGIN IMMEDIATE" : "BEGIN");
  if (create && ask_number(history, "SELECT count(*) FROM sqlite_master") == 0) {
    g_autofree char *sql =
        g_strdup_printf("%s PRAGMA user_version = %d; PRAGMA application_id = %d", schema,
                        HISTORY_FORMAT, APPLICATION_ID);
    execute(history, sql);
  }
  if (ask_number(history, "PRAGMA application_id") != APPLICATION_ID)
    fail(STATUS_BAD_INPUT, "%s is a database, but not a history of facet-bench", path);
  gint64 format = ask_number(history, "PRAGMA user_version");
  if (format != HISTORY_FORMAT)
    fail(STATUS_BAD_INPUT, "%s has format %d, and this facet-bench reads format %d", path,
         (int)format, HISTORY_FORMAT);
  if (create)
    execute(history, "CREATE INDEX IF NOT EXISTS points_by_revision ON points (revision)");
  execute(history, "COMMIT");
  return history;
}

static char *revision_of(const json_t *source) {
  return g_strconcat(json_text_at(source, "commit"), *json_text_at(source, "patch") ? "+" : "",
                     NULL);
}

// A bare commit if the baseline is the variant itself at that commit, so that the variant's own
// point there can tie this anchor to another. "" if the baseline changes with each commit.
static char *anchor_of(const Row *row, const json_t *baseline, const json_t *variant) {
  const json_t *source = json_object_get(baseline, "source");
  if (!source)
    return json_digest(json_object_get(baseline, "identity"));
  if (!json_is_true(json_object_get(baseline, "pinned")))
    return g_strdup("");
  bool is_itself =
      g_str_has_suffix(row->baseline, BASE_SUFFIX) ||
      json_equal(json_object_get(baseline, "recipe"), json_object_get(variant, "recipe"));
  return g_strconcat(is_itself ? "" : row->baseline, is_itself ? "" : " ",
                     json_text_at(source, "commit"), NULL);
}

static void add_point(History *history, sqlite3_int64 run, const json_t *manifest, const Row *row) {
  const json_t *variants = json_object_get(manifest, "variants");
  const json_t *variant = json_object_get(variants, row->variant);
  const json_t *source = json_object_get(variant, "source")
                             ?: json_object_get(json_object_get(manifest, "campaign"), "source");
  g_autofree char *anchor = anchor_of(row, json_object_get(variants, row->baseline), variant);
  g_autofree char *revision = revision_of(source);
  g_autoptr(GDateTime) started =
      g_date_time_new_from_iso8601(json_text_at(manifest, "started"), NULL);
  double time =
      source || !started ? json_number_at(source, "time") : (double)g_date_time_to_unix(started);
  json_auto_t *ratio = json_of_interval(row->ratio);
  ask(history, "INSERT INTO points VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
      json_pack("[Io ssss f OOO]", (json_int_t)run, json_of_text(row->label), row->variant,
                *anchor ? "" : row->baseline, anchor, revision, time,
                json_object_get(ratio, "ratio"), json_object_get(ratio, "low"),
                json_object_get(ratio, "high")));
}

// That of the machine that measured the case, since shards may have run on several kinds.
static const char *machine_of(const json_t *manifest, const Case *self) {
  const json_t *machines = json_object_get(manifest, "machines");
  return json_text_at(json_array_get(machines, self->index % MAX(1, json_array_size(machines))),
                      "kind");
}

bool history_add(History *history, const Report *report) {
  const Run *run = report->run;
  json_auto_t *identity = json_pack("[Of]", run->manifest, run->seconds);
  g_autofree char *digest = json_digest(identity);
  g_autoptr(GHashTable) runs = g_hash_table_new(g_str_hash, g_str_equal);
  execute(history, "BEGIN IMMEDIATE");
  g_autofree char *known =
      ask(history, "SELECT id FROM runs WHERE digest GLOB ? || '*'", json_pack("[s]", digest));
  EACH (Row, row, report->rows) {
    const char *machine = machine_of(run->manifest, row->of);
    if (known || row->ratio.count == 0)
      continue;
    if (!g_hash_table_contains(runs, machine)) {
      ask(history, "INSERT INTO runs VALUES (NULL, ?1 || ' ' || ?3, ?2, ?3, ?4)",
          json_pack("[ssss]", digest, json_text_at(run->manifest, "name"), machine,
                    json_text_at(run->manifest, "started")));
      g_hash_table_insert(runs, (char *)machine,
                          GSIZE_TO_POINTER(sqlite3_last_insert_rowid(history)));
    }
    add_point(history, (sqlite3_int64)GPOINTER_TO_SIZE(g_hash_table_lookup(runs, machine)),
              run->manifest, row);
  }
  execute(history, "COMMIT");
  return !known;
}

#define POINTS "FROM points JOIN runs ON run = id "

char *history_last_anchor(History *history, const char *campaign, const char *machine) {
  return ask(history,
             "SELECT anchor " POINTS
             "WHERE campaign = ? AND machine = ? AND length(anchor) = length(revision)"
             " AND anchor != '' ORDER BY id DESC LIMIT 1",
             json_pack("[oo]", json_of_text(campaign), json_of_text(machine)));
}

// A point's benchmark is the name of its case, and after that may come "/SERIES".
bool history_has(History *history, const Measured *wanted) {
  g_autofree char *found = ask(
      history,
      "SELECT 1 " POINTS "WHERE campaign = ?1 AND machine = ?2 AND revision = ?3 AND variant = ?4"
      " AND instr(benchmark || '/', ?5 || '/') = 1 AND anchor = ifnull(?6, anchor) AND against = "
      "''",
      json_pack("[oo s oo s?]", json_of_text(wanted->campaign), json_of_text(wanted->machine),
                wanted->commit, json_of_text(wanted->variant), json_of_text(wanted->case_name),
                wanted->anchor));
  return found != NULL;
}

GPtrArray *history_trends(History *history) {
  enum { MACHINE, CAMPAIGN, BENCHMARK, VARIANT, AGAINST, REVISION, ANCHOR, RATIO };
  GPtrArray *trends = g_ptr_array_new();
  g_autoptr(Statement) rows = prepare(
      history,
      "SELECT machine, campaign, benchmark, variant, against, revision, anchor, ratio " POINTS
      "ORDER BY 1, 2, 3, 4, 5, time, id",
      NULL);
  Trend *trend = NULL;
  while (step(history, rows)) {
    bool continues = trend && same_text(trend->machine, text_at(rows, MACHINE)) &&
                     same_text(trend->campaign, text_at(rows, CAMPAIGN)) &&
                     same_text(trend->benchmark, text_at(rows, BENCHMARK)) &&
                     same_text(trend->variant, text_at(rows, VARIANT)) &&
                     same_text(trend->against, text_at(rows, AGAINST));
    if (!continues) {
      trend = g_new0(Trend, 1);
      char **const names[] = {&trend->machine, &trend->campaign, &trend->benchmark, &trend->variant,
                              &trend->against};
      for (int column = MACHINE; column <= AGAINST; column++)
        *names[column] = g_strdup(text_at(rows, column));
      trend->points = g_array_new(false, false, sizeof(HistoryPoint));
      g_ptr_array_add(trends, trend);
    }
    HistoryPoint point = {g_intern_string(text_at(rows, REVISION)),
                          g_intern_string(text_at(rows, ANCHOR)),
                          log(sqlite3_column_double(rows, RATIO))};
    g_array_append_val(trend->points, point);
  }
  return trends;
}
