// check: the regression gate between a base and the working tree.
#include <errno.h>

#include "commands/commands.h"
#include "gate/gate.h"
#include "measure/folder.h"
#include "support/files.h"

#define TRAILER "Accept-Slowdown:"

// "NAME 10%", "NAME=10%" or "NAME memory 10%".
static void accept(Gate *gate, const char *text) {
  g_autofree char *name = g_strstrip(g_strdup(text));
  char *size = name + strlen(name);
  while (size > name && !strchr(" =", size[-1]))
    size--;
  double fraction;
  if (size == name || parse_quantity(QUANTITY_PERCENT, size, &fraction))
    fail(STATUS_BAD_INPUT,
         "cannot accept '%s': write a benchmark's name and a percentage, as in 'sort 10%%'", text);
  size[-1] = '\0';
  json_put_number(gate->accepted, g_strchomp(name), fraction);
  strings_add_format(gate->remarks, "Accepted: up to %g%% more in %s.", 100 * fraction, name);
}

// A commit's acceptance ends by itself, once the base includes that commit.
static void read_acceptances(Gate *gate, const Strings *given) {
  const Revisions *revisions = gate->revisions;
  g_autofree char *range = g_strconcat(revisions->base->commit, "..HEAD", NULL);
  g_autofree char *messages =
      git(revisions->repository, "log", "--reverse", "--format=%B", range, NULL);
  g_autoptr(Strings) lines = strings_split(messages, "\n");
  EACH (char, line, lines)
    if (g_ascii_strncasecmp(line, TRAILER, strlen(TRAILER)) == 0)
      accept(gate, line + strlen(TRAILER));
  EACH (char, text, given)
    accept(gate, text);
}

static void save_summary(const Document *summary, const char *folder, const char *also) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_autofree char *path = g_build_filename(folder, "summary.md", NULL);
  write_markdown(summary, text);
  write_file(path, text->str);
  FILE *file = also ? fopen(also, "ae") : NULL;
  if (also && (!file || fputs(text->str, file) < 0 || fclose(file) != 0))
    fail(STATUS_BAD_INPUT, "cannot write %s: %s", also, g_strerror(errno));
  note("\nSummary: %s", path);
}

int command_check(const Options *options) {
  if (!options->base)
    fail(STATUS_BAD_INPUT, "check needs --base REV, such as --base origin/main");
  const Campaign *campaign = load_campaign(options, strings_at(options->operands, 0));
  Revisions revisions = revisions_of(campaign, options->variants, &options->selection);
  revisions.base = snapshot_of_revision(revisions.repository, options->base);
  revisions.base_campaign = campaign_at_base(&revisions);
  revisions.selection.folder = options->selection.folder ?: next_run_folder("check");
  revisions.unchanged = strings_new();
  Gate gate = {.revisions = &revisions, .accepted = json_object(), .remarks = strings_new()};
  list_changes(&revisions, gate.remarks);
  read_acceptances(&gate, options->accepted);
  gate_run(&gate, is_gated, revisions.base_campaign);
  print_document(gate_summary(&gate, false), write_text);
  save_summary(gate_summary(&gate, true), revisions.selection.folder, options->summary);
  return gate_status(&gate);
}
