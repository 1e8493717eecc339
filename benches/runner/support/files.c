#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "support/process.h"

bool is_file(const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

bool is_folder(const char *path) {
  return g_file_test(path, G_FILE_TEST_IS_DIR);
}

char *path_from(const char *folder, const char *path) {
  return g_canonicalize_filename(path, folder);
}

const char *path_inside(const char *folder, const char *path) {
  if (!g_str_has_prefix(path, folder))
    return NULL;
  const char *rest = path + strlen(folder);
  if (*rest == '/')
    return rest + 1;
  return *rest ? NULL : rest;
}

char *path_stem(const char *path) {
  char *name = g_path_get_basename(path);
  char *dot = strrchr(name, '.');
  if (dot && dot != name)
    *dot = '\0';
  return name;
}

char *path_beside_program(const char *relative) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname(program ? program : "/");
  return path_from(folder, relative);
}

static char *read_whole(const char *path, gsize *length) {
  char *text;
  GError *error = NULL;
  if (!g_file_get_contents(path, &text, length, &error))
    fail(STATUS_BAD_INPUT, "%s", error->message);
  return text;
}

char *read_file(const char *path) {
  return read_whole(path, NULL);
}

GBytes *read_bytes(const char *path) {
  gsize length;
  char *text = read_whole(path, &length);
  return g_bytes_new_take(text, length);
}

void write_file(const char *path, const char *text) {
  GError *error = NULL;
  if (!g_file_set_contents(path, text, -1, &error))
    fail(STATUS_FAILED, "%s", error->message);
}

void make_folder(const char *path) {
  if (g_mkdir_with_parents(path, ACCESSPERMS) != 0)
    fail(STATUS_BAD_INPUT, "cannot make the folder %s: %s", path, g_strerror(errno));
}

void remove_tree(const char *path) {
  if (g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    g_free(process_require(NULL, strings_of("rm", "-rf", "--", path, NULL)));
}

void copy_tree(const char *from, const char *to) {
  g_autofree char *parent = g_path_get_dirname(to);
  make_folder(parent);
  g_free(process_require(NULL, strings_of("cp", "-aHT", "--", from, to, NULL)));
}

Strings *folder_entries(const char *folder) {
  Strings *names = strings_new();
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));)
    strings_add(names, name);
  strings_sort(names);
  return names;
}

void collect_files(const char *path, Strings *files) {
  if (is_file(path))
    strings_add(files, path);
  g_autoptr(Strings) names = folder_entries(path);
  if (strings_has(names, MANIFEST_FILE) && strings_has(names, LOG_FILE))
    return;
  EACH (char, name, names) {
    g_autofree char *entry = g_build_filename(path, name, NULL);
    bool may_loop = g_file_test(entry, G_FILE_TEST_IS_SYMLINK) && is_folder(entry);
    if (!may_loop && !same_text(name, ".git"))
      collect_files(entry, files);
  }
}

static char *compute_digest(const char *path) {
  FILE *file = fopen(path, "rbe");
  if (!file)
    return NULL;
  g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
  guchar block[BUFSIZ];
  for (size_t length; (length = fread(block, 1, sizeof block, file));)
    g_checksum_update(checksum, block, (gssize)length);
  bool complete = !ferror(file);
  fclose(file);
  return complete ? g_strdup(g_checksum_get_string(checksum)) : NULL;
}

char *file_digest(const char *path) {
  static GHashTable *known;
  if (!known)
    known = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
  g_autofree char *key = g_strdup_printf("%" G_GUINT64_FORMAT "%s", file_version(path), path);
  if (!g_hash_table_contains(known, key))
    g_hash_table_insert(known, g_strdup(key), compute_digest(path));
  return g_strdup(g_hash_table_lookup(known, key));
}

guint64 file_version(const char *path) {
  static const guint64 odd_multiplier = 0x9E3779B97F4A7C15;
  struct stat status;
  if (stat(path, &status) != 0)
    return 0;
  guint64 version = status.st_ino;
  version = version * odd_multiplier + (guint64)status.st_size;
  version = version * odd_multiplier + (guint64)status.st_ctim.tv_sec;
  return version * odd_multiplier + (guint64)status.st_ctim.tv_nsec;
}

int lock_folder(const char *folder) {
  make_folder(folder);
  int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (descriptor < 0)
    fail(STATUS_BAD_INPUT, "cannot open %s: %s", folder, g_strerror(errno));
  if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    note("Waiting for another facet-bench, which is using %s", folder);
    flock(descriptor, LOCK_EX);
  }
  return descriptor;
}
