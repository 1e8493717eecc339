#include "build/source.h"

#include "support/files.h"
#include "support/process.h"

// Of untracked files, a patch takes only source code: runs get published, and others may be secret.
static const char source_files[] =
    "(^|/)(CMakeLists\\.txt|Makefile|[^./][^/]*\\.(c|cc|cpp|cxx|h|hh|hpp|s|S|asm|def|inc|in|cmake|"
    "mk|rs|go|zig|java|st|som|tolk|asml|lua|js|ts|py|rb|sh))$";

// git's own variables, as a hook would have them, must not redirect commands to the user's index.
static Strings *git_command(void) {
  return strings_of("env", "-u", "GIT_DIR", "-u", "GIT_WORK_TREE", "-u", "GIT_INDEX_FILE",
                    "GIT_OPTIONAL_LOCKS=0", "git", "-c", "core.quotePath=false", "-c",
                    "core.hooksPath=/dev/null", NULL);
}

static Strings *git_words(va_list arguments) {
  Strings *words = git_command();
  for (const char *word; (word = va_arg(arguments, const char *));)
    strings_add(words, word);
  return words;
}

char *git(const char *repository, ...) {
  va_list arguments;
  va_start(arguments, repository);
  Strings *words = git_words(arguments);
  va_end(arguments);
  return process_ask(repository, words);
}

static G_GNUC_NULL_TERMINATED void require_git(const char *repository, ...) {
  va_list arguments;
  va_start(arguments, repository);
  Strings *words = git_words(arguments);
  va_end(arguments);
  g_free(process_require(repository, words));
}

char *repository_of(const char *folder) {
  g_autofree char *tracked = git(folder, "ls-tree", "--name-only", "HEAD", ".", NULL);
  g_autofree char *up = tracked && *tracked ? git(folder, "rev-parse", "--show-cdup", NULL) : NULL;
  return up ? path_from(folder, up) : NULL;
}

static bool is_shallow(const char *repository) {
  g_autofree char *answer = git(repository, "rev-parse", "--is-shallow-repository", NULL);
  return same_text(answer, "true");
}

#define SHALLOW_ADVICE                                                                             \
  "This clone is shallow: run 'git fetch --unshallow', or give actions/checkout 'fetch-depth: 0'."

char *resolve_revision(const char *repository, const char *revision) {
  g_autofree char *name = g_strconcat(revision, "^{commit}", NULL);
  char *commit = git(repository, "rev-parse", "--verify", "--end-of-options", name, NULL);
  if (!commit)
    fail(STATUS_BAD_INPUT, "%s has no revision '%s'. %s", repository, revision,
         is_shallow(repository) ? SHALLOW_ADVICE : "Fetch it, or check its name.");
  return commit;
}

char *describe_commit(const char *repository, const char *commit) {
  return git(repository, "log", "-1", "--no-show-signature", "--format=%h %s", commit, NULL);
}

Strings *commits_between(const char *repository, const char *from, const char *to) {
  g_autofree char *ancestor = git(repository, "merge-base", "--is-ancestor", from, to, NULL);
  if (!ancestor)
    fail(STATUS_BAD_INPUT, "%.12s is not an ancestor of %.12s. %s", from, to,
         is_shallow(repository) ? SHALLOW_ADVICE : "Name the older commit first.");
  g_autofree char *range = g_strconcat(from, "..", to, NULL);
  g_autofree char *list = git(repository, "rev-list", "--first-parent", "--reverse", range, NULL);
  return strings_split(list, "\n");
}

const Snapshot *snapshot_of_revision(const char *repository, const char *revision) {
  Snapshot snapshot = {g_strdup(repository), resolve_revision(repository, revision), g_strdup(""),
                       strings_new()};
  return g_memdup2(&snapshot, sizeof snapshot);
}

// `git diff --no-index` exits with 1 when there is a difference, so the status says nothing.
static void append_diff(GString *patch, const char *repository, const char *command,
                        Strings *what) {
  g_autoptr(Strings) words = git_command();
  g_ptr_array_extend_and_steal(words, strings_of(command, "--patch", "--binary", "--unified=3",
                                                 "--no-color", "--no-ext-diff", "--no-textconv",
                                                 "--src-prefix=a/", "--dst-prefix=b/", NULL));
  g_ptr_array_extend_and_steal(words, what);
  g_autoptr(Outcome) outcome = process_run(&(Command){.arguments = words, .folder = repository});
  if (outcome->problem && !same_text(outcome->problem, "exited with status 1"))
    fail(STATUS_FAILED, "git %s in %s %s\n%s", command, repository, outcome->problem,
         outcome->errors);
  g_string_append(patch, outcome->output);
}

const Snapshot *snapshot_of_working_tree(const char *repository) {
  static GHashTable *known;
  if (!known)
    known = g_hash_table_new(g_str_hash, g_str_equal);
  if (g_hash_table_contains(known, repository))
    return g_hash_table_lookup(known, repository);
  Snapshot *snapshot = (Snapshot *)snapshot_of_revision(repository, "HEAD");
  GString *patch = g_string_new(NULL);
  append_diff(patch, repository, "diff-index",
              strings_of("--ignore-submodules", "HEAD", "--", NULL));
  g_autofree char *list = git(repository, "ls-files", "--others", "--exclude-standard", NULL);
  g_autoptr(Strings) untracked = strings_split(list, "\n");
  EACH (char, file, untracked) {
    if (g_regex_match_simple(source_files, file, G_REGEX_RAW, 0))
      append_diff(patch, repository, "diff",
                  strings_of("--no-index", "--", "/dev/null", file, NULL));
    else
      strings_add(snapshot->left_out, file);
  }
  snapshot->patch = g_string_free(patch, false);
  g_hash_table_insert(known, snapshot->repository, snapshot);
  return snapshot;
}

const Snapshot *snapshot_of_variant(const Variant *variant) {
  if (variant->snapshot)
    return variant->snapshot;
  if (!is_folder(variant->source))
    fail(STATUS_BAD_INPUT, "variant '%s': its source %s is not a folder", variant->name,
         variant->source);
  g_autofree char *repository = repository_of(variant->source);
  if (variant->revision && !repository)
    fail(STATUS_BAD_INPUT, "variant '%s' has a 'rev', but git tracks nothing in %s", variant->name,
         variant->source);
  if (!repository)
    return NULL;
  return variant->revision ? snapshot_of_revision(repository, variant->revision)
                           : snapshot_of_working_tree(repository);
}

// Each comes from the copy that the user's repository has; one that is not checked out stays empty.
static void check_out_submodules(const Snapshot *snapshot, const char *folder) {
  g_autofree char *modules = g_build_filename(folder, ".gitmodules", NULL);
  g_autofree char *index = is_file(modules) ? git(folder, "ls-files", "--stage", NULL) : NULL;
  g_autoptr(Strings) lines = strings_split(index, "\n");
  EACH (char, line, lines) {
    g_auto(GStrv) fields = g_strsplit_set(line, " \t", 4); // mode, hash, stage, path
    if (!same_text(fields[0], "160000"))
      continue;
    g_autofree char *original = g_build_filename(snapshot->repository, fields[3], NULL);
    g_autofree char *repository = repository_of(original);
    g_autofree char *copy = g_build_filename(folder, fields[3], NULL);
    if (repository)
      snapshot_check_out(snapshot_of_revision(repository, fields[1]), copy);
  }
}

void snapshot_check_out(const Snapshot *snapshot, const char *folder) {
  make_folder(folder);
  require_git(folder, "init", "--quiet", "--template=", NULL);
  g_autofree char *objects = git(snapshot->repository, "rev-parse", "--path-format=absolute",
                                 "--git-path", "objects", NULL);
  g_autofree char *alternates = g_build_filename(folder, ".git/objects/info/alternates", NULL);
  g_autofree char *head = g_build_filename(folder, ".git/HEAD", NULL);
  g_autofree char *lock = g_build_filename(folder, ".git/index.lock", NULL);
  g_autofree char *patch = g_build_filename(folder, ".git/uncommitted.patch", NULL);
  write_file(alternates, objects);
  write_file(head, snapshot->commit);
  remove(lock);
  require_git(folder, "read-tree", "--reset", "-u", snapshot->commit, NULL);
  require_git(folder, "clean", "--quiet", "-fdx", NULL);
  check_out_submodules(snapshot, folder);
  if (*snapshot->patch) {
    write_file(patch, snapshot->patch);
    require_git(folder, "apply", "--whitespace=nowarn", patch, NULL);
  }
}

char *snapshot_path(const Snapshot *snapshot, const char *checkout, const char *path) {
  const char *inside = path_inside(snapshot->repository, path);
  return inside ? g_build_filename(checkout, inside, NULL) : g_strdup(path);
}

static char *patch_name(const Snapshot *snapshot) {
  g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, snapshot->patch, -1);
  return *snapshot->patch ? g_strdup_printf("uncommitted-%.12s.patch", digest) : NULL;
}

json_t *snapshot_record(const Snapshot *snapshot) {
  enum { MOST_NAMES = 20 };
  g_autofree char *patch = patch_name(snapshot);
  g_autofree char *time = git(snapshot->repository, "log", "-1", "--no-show-signature",
                              "--format=%ct", snapshot->commit, NULL);
  json_t *left_out = json_array();
  for (guint index = 0; index < MIN(snapshot->left_out->len, MOST_NAMES); index++)
    json_array_append_new(left_out, json_of_text(strings_at(snapshot->left_out, index)));
  return json_pack("{ss sI so so}", "commit", snapshot->commit, "time",
                   (json_int_t)g_ascii_strtoll(time ?: "0", NULL, 10), "patch", json_of_text(patch),
                   "left_out", left_out);
}

void snapshot_save_patch(const Snapshot *snapshot, const char *run_folder) {
  g_autofree char *name = snapshot ? patch_name(snapshot) : NULL;
  g_autofree char *path = g_build_filename(run_folder, name, NULL);
  if (name)
    write_file(path, snapshot->patch);
}

const Snapshot *snapshot_from_record(const char *repository, const json_t *record,
                                     const char *run_folder) {
  Snapshot *snapshot = (Snapshot *)snapshot_of_revision(repository, json_text_at(record, "commit"));
  g_autofree char *path = g_build_filename(run_folder, json_text_at(record, "patch"), NULL);
  if (*json_text_at(record, "patch"))
    snapshot->patch = read_file(path);
  return snapshot;
}
