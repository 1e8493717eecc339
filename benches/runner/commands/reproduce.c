// reproduce: builds each variant twice, under conditions that should not matter, and compares.
#include "build/recipe.h"
#include "commands/commands.h"
#include "support/files.h"

typedef enum {
  SOURCE_PATH,
  BUILD_PATH,
  TIME,
  TIME_ZONE,
  LOCALE,
  UMASK,
  FILE_ORDER,
  JOB_COUNT,
  CONDITION_COUNT
} Condition;

static const char *const condition_names[] = {
    "source path", "build path", "time", "time zone", "locale", "umask", "file order", "job count"};

// A bit for each condition that differs from the reference build's.
typedef unsigned Variation;
enum { VARY_NOTHING = 0, VARY_ALL = (1 << CONDITION_COUNT) - 1 };

// Estonian sorts z before t, and has a decimal comma.
#define OTHER_LOCALE "et_EE.UTF-8"
#define REVERSING_LIBRARY "../lib/facet/reverse-readdir.so"

typedef struct {
  const char *scratch;
  const Variant *variant;
  const Snapshot *snapshot;
} Experiment;

static bool varies(Variation variation, Condition condition) {
  return variation >> condition & 1;
}

static void prepare_conditions(const char *scratch) {
  require_program("faketime", "faketime");
  g_autofree char *library = path_beside_program(REVERSING_LIBRARY);
  g_autofree char *copy = g_build_filename(scratch, "reverse-readdir.so", NULL);
  copy_tree(library, copy);
  g_autofree char *locale = g_build_filename(scratch, OTHER_LOCALE, NULL);
  if (!process_ask(NULL, strings_of("localedef", "-i", "et_EE", "-f", "UTF-8", locale, NULL)))
    fail(STATUS_BAD_INPUT,
         "localedef cannot make " OTHER_LOCALE "; Debian has its source in the package locales");
}

static guint jobs_under(Variation variation) {
  return g_get_num_processors() + (varies(variation, JOB_COUNT) ? 3 : 0);
}

static Strings *wrapper_for(const char *scratch, Variation variation) {
  Strings *words =
      strings_of("env", "-u", "SOURCE_DATE_EPOCH", "-u", "LANGUAGE", "CCACHE_DISABLE=1", NULL);
  strings_add(words, varies(variation, TIME_ZONE) ? "TZ=FAR-13:45" : "TZ=UTC0");
  strings_add_format(words, "MAKEFLAGS=-j%u", jobs_under(variation));
  strings_add(words, varies(variation, LOCALE) ? "LC_ALL=" OTHER_LOCALE : "LC_ALL=C");
  strings_add(words, varies(variation, LOCALE) ? "LANG=" OTHER_LOCALE : "LANG=C");
  strings_add_format(words, "LOCPATH=%s", scratch);
  // A build may run a program that has ASan. That refuses a preloaded library, and hangs if it asks
  // libfaketime for the time while its allocator starts.
  strings_add_format(
      words, "ASAN_OPTIONS=%s:verify_asan_link_order=0:allocator_release_to_os_interval_ms=-1",
      g_getenv("ASAN_OPTIONS") ?: "");
  if (varies(variation, FILE_ORDER))
    strings_add_format(words, "LD_PRELOAD=%s/reverse-readdir.so", scratch);
  if (varies(variation, TIME))
    g_ptr_array_extend_and_steal(words, strings_of("faketime", "-f", "+577777m", NULL));
  g_ptr_array_extend_and_steal(words, strings_of("sh", "-c", "umask \"$0\" && exec \"$@\"",
                                                 varies(variation, UMASK) ? "077" : "022", NULL));
  return words;
}

// Leaves what it built in a folder of that name, and gives the hashes.
static json_t *build_under(const Experiment *experiment, Variation variation, const char *name) {
  const Variant *variant = experiment->variant;
  const char *scratch = experiment->scratch;
  g_autofree char *copy = g_build_filename(
      scratch, varies(variation, SOURCE_PATH) ? "other/longer-path" : "source", NULL);
  g_autofree char *build = g_build_filename(
      scratch, varies(variation, BUILD_PATH) ? "deeper/down/objects" : "build", NULL);
  g_autofree char *source = copy_sources(variant, experiment->snapshot, copy);
  g_free(process_require(
      NULL, strings_of("chmod", "-R", varies(variation, UMASK) ? "go=" : "go=u-w", copy, NULL)));
  g_autoptr(Strings) wrapper = wrapper_for(scratch, variation);
  char *error = recipe_run(
      variant, &(Site){source, build, .jobs = jobs_under(variation), .wrapper = wrapper});
  const char *home = variant->preset ? build : source;
  g_autoptr(Strings) outputs = error ? NULL : recipe_outputs(variant, home, &error);
  if (!outputs)
    fail(STATUS_FAILED, "variant '%s' does not build%s: %s", variant->name,
         variation ? " under other conditions" : "", error);

  g_autofree char *kept = g_build_filename(scratch, name, NULL);
  remove_tree(kept);
  g_autoptr(Strings) files = strings_new();
  EACH (char, output, outputs)
    collect_files(output, files);
  json_t *digests = json_object();
  EACH (char, file, files) {
    const char *inside = path_inside(home, file) ?: path_inside(copy, file) ?: file;
    g_autofree char *digest = file_digest(file);
    g_autofree char *saved = g_build_filename(kept, inside, NULL);
    if (!json_object_get(digests, inside))
      copy_tree(file, saved);
    json_put_text(digests, inside, digest);
  }
  remove_tree(copy);
  remove_tree(build);
  return digests;
}

static bool differs_under(const Experiment *experiment, Variation variation,
                          const json_t *reference) {
  json_auto_t *digests = build_under(experiment, variation, "trial");
  return !json_equal(digests, reference);
}

static char *find_causes(const Experiment *experiment, const json_t *reference) {
  g_autoptr(Strings) causes = strings_new();
  for (Condition condition = SOURCE_PATH; condition < CONDITION_COUNT; condition++) {
    note("%s: trying another %s alone", experiment->variant->name, condition_names[condition]);
    if (differs_under(experiment, 1U << condition, reference))
      strings_add(causes, condition_names[condition]);
  }
  // The clock runs on between the builds, so it can get the others blamed. Hence this comes last.
  if (causes->len > 0 && differs_under(experiment, VARY_NOTHING, reference))
    return g_strdup("time of day, or randomness: it differs even when nothing is varied");
  return causes->len ? strings_join(causes, ", ")
                     : g_strdup("a combination of conditions; no single one does it");
}

static void print_account(const char *scratch) {
  g_autoptr(Strings) command =
      strings_of("diffoscope", "--exclude-directory-metadata=yes", "--max-text-report-size=8000",
                 "--text=-", "first", "second", NULL);
  g_autofree char *installed = g_find_program_in_path("diffoscope");
  if (!installed) {
    puts("Install diffoscope (Debian: diffoscope-minimal) to see how the files differ.");
    return;
  }
  g_autoptr(Outcome) outcome = process_run(&(Command){.arguments = command, .folder = scratch});
  g_autofree char *account = printable(*outcome->output ? outcome->output : outcome->errors, true);
  puts(account);
}

static bool reproduces(const char *scratch, const Variant *variant) {
  Experiment experiment = {scratch, variant, snapshot_of_variant(variant)};
  note("Building %s twice", variant->name);
  json_auto_t *first = build_under(&experiment, VARY_NOTHING, "first");
  json_auto_t *second = build_under(&experiment, VARY_ALL, "second");
  bool same = json_equal(first, second);
  g_autofree char *causes = same ? NULL : find_causes(&experiment, first);
  printf("%s: %s%s\n", variant->name,
         same ? "reproducible" : "NOT reproducible; it depends on the ", causes ?: "");
  g_autoptr(Strings) files = json_keys(first);
  EACH (char, file, files)
    printf("  %s  %s\n",
           same_text(json_text_at(first, file), json_text_at(second, file))
               ? json_text_at(first, file)
               : "differs",
           file);
  if (!same)
    print_account(scratch);
  fflush(stdout);
  return same;
}

int command_reproduce(const Options *options) {
  GPtrArray *variants = variants_of_operands(options, &(Settings){0});
  const char *scratch = use_empty_cache();
  prepare_conditions(scratch);
  int status = STATUS_BAD_INPUT;
  EACH (Variant, variant, variants) {
    if (!variant->preset && !variant->build)
      printf("%s: skipped, as it has no build\n", variant->name);
    else if (!reproduces(scratch, variant))
      status = STATUS_FOUND;
    else if (status != STATUS_FOUND)
      status = STATUS_DONE;
  }
  remove_tree(scratch);
  return status;
}
