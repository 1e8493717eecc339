// Sources as git knows them. Nothing here writes to the user's repository or working tree.
#pragma once

#include "campaign/campaign.h"

struct Snapshot {
  char *repository; // the top of its working tree
  char *commit;
  char *patch;       // uncommitted work; "" if there is none
  Strings *left_out; // untracked files that the patch does not hold
};

// The repository that tracks files in this folder, or NULL.
char *repository_of(const char *folder);

// The output of git, less the last newline; NULL if it fails.
char *git(const char *repository, ...) G_GNUC_NULL_TERMINATED;

// The full hash. Ends the program if the repository does not have the revision.
char *resolve_revision(const char *repository, const char *revision);

// "1a2b3c4 Subject".
char *describe_commit(const char *repository, const char *commit);

// The commits after `from` up to `to`, oldest first, along first parents.
Strings *commits_between(const char *repository, const char *from, const char *to);

const Snapshot *snapshot_of_revision(const char *repository, const char *revision);
const Snapshot *snapshot_of_working_tree(const char *repository);

// The snapshot that a variant is built from; NULL if its source is not in git.
const Snapshot *snapshot_of_variant(const Variant *variant);

// Makes the folder hold exactly the snapshot. Files that are already right keep their times.
void snapshot_check_out(const Snapshot *snapshot, const char *folder);

// Where a path of the repository lies in a checkout.
char *snapshot_path(const Snapshot *snapshot, const char *checkout, const char *path);

// The commit, its time, and the names of the patch and of what that leaves out.
json_t *snapshot_record(const Snapshot *snapshot);
void snapshot_save_patch(const Snapshot *snapshot, const char *run_folder);
const Snapshot *snapshot_from_record(const char *repository, const json_t *record,
                                     const char *run_folder);
