#include "build/cache.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <utime.h>

#include "support/files.h"

enum { KEEP_SECONDS = 7 * 24 * 60 * 60 };

static char *root;

static void prune(void) {
  g_autoptr(Strings) names = folder_entries(root);
  EACH (char, name, names) {
    g_autofree char *path = g_build_filename(root, name, NULL);
    GStatBuf status;
    if (g_stat(path, &status) == 0 && time(NULL) - status.st_mtime > KEEP_SECONDS)
      remove_tree(path);
  }
}

static void open_cache(void) {
  if (root)
    return;
  root = g_build_filename(g_get_user_cache_dir(), "facet-bench", NULL);
  make_folder(root);
  prune();
}

const char *use_empty_cache(void) {
  open_cache();
  root = g_build_filename(root, "scratch-XXXXXX", NULL);
  if (!g_mkdtemp(root))
    fail(STATUS_FAILED, "cannot make %s: %s", root, g_strerror(errno));
  return root;
}

char *cache_folder(const char *purpose, const json_t *key) {
  open_cache();
  g_autofree char *digest = json_digest(key);
  char *folder = g_strdup_printf("%s/%s-%.16s", root, purpose, digest);
  make_folder(folder);
  g_utime(folder, NULL);
  return folder;
}
