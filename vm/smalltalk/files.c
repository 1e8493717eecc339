#include "smalltalk/files.h"

#include <errno.h>
#include <fcntl.h>
#include <fts.h>
#include <unistd.h>

#include "runtime/vm.h"
#include "smalltalk/filetree.h"

#define MAX_SOURCE_BYTES (512 * MIB)

bool path_has_suffix(const char *path, const char *suffix) {
  return strlen(path) >= strlen(suffix) &&
         strcmp(path + strlen(path) - strlen(suffix), suffix) == 0;
}

static bool needs_cleaning(Text text) {
  return !text_is_ascii(text) || memchr(text.bytes, '\r', text.length);
}

bool source_text_clean(Vm *vm, const char *name, Buffer *text) {
  static const char byte_order_mark[] = "\xEF\xBB\xBF";
  if (text->count == 0 || !needs_cleaning(buffer_text(text)))
    return true;
  size_t valid = valid_utf8_length(buffer_text(text));
  size_t from = valid >= 3 && memcmp(text->items, byte_order_mark, 3) == 0 ? 3 : 0;
  size_t to = 0;
  while (from < valid) {
    char c = text->items[from++];
    text->items[to++] = c == '\r' ? '\n' : c;
    from += c == '\r' && from < valid && text->items[from] == '\n';
  }
  if (valid < text->count) {
    SourcePlace place = place_after((SourcePlace){.line = 1, .column = 1}, (Text){text->items, to});
    vm_report(vm, "%s:%u:%u: the byte 0x%02X is not valid UTF-8; save the file as UTF-8\n", name,
              place.line, place.column, (uint8_t)text->items[valid]);
    return false;
  }
  text->count = to;
  return true;
}

static bool report_unreadable(Vm *vm, const char *path, const char *what, const char *problem) {
  vm_report(vm, "%s: cannot read this %s: %s\n", path, what, problem);
  return false;
}

bool source_file_read(Vm *vm, const char *path, Buffer *text) {
  VECTOR_PUSH(*text, '\0'); // so that even an empty text has an address
  text->count = 0;
  int file = open(path, O_RDONLY | O_CLOEXEC);
  ssize_t length = file < 0 ? -1 : 1;
  for (char block[16 * KIB]; length > 0 && text->count <= MAX_SOURCE_BYTES;) {
    length = TEMP_FAILURE_RETRY(read(file, block, sizeof block));
    buffer_append(text, block, length > 0 ? (size_t)length : 0);
  }
  const char *problem = length < 0 ? strerror(errno) : "it is larger than 512 MiB";
  if (file >= 0)
    close(file);
  return length == 0 ? source_text_clean(vm, path, text)
                     : report_unreadable(vm, path, "file", problem);
}

static int compare_names(const FTSENT **left, const FTSENT **right) {
  return strcmp((*left)->fts_name, (*right)->fts_name);
}

static bool is_source_path(const char *path) {
  return path_has_suffix(path, ".st") || path_has_suffix(path, ".som") || is_filetree_file(path);
}

// In sorted order, so that the result does not depend on the file system.
bool each_source_file(Vm *vm, const char *path, bool (*take)(void *context, SourceFile file),
                      void *context) {
  struct stat status;
  if (stat(path, &status) != 0)
    return report_unreadable(vm, path, "file", strerror(errno));
  if (!S_ISDIR(status.st_mode))
    return take(context, (SourceFile){path, &status, false});
  FTS *tree =
      checked(fts_open((char *[]){(char *)path, NULL}, FTS_LOGICAL | FTS_NOCHDIR, compare_names));
  bool going = true;
  for (FTSENT *entry; going && (entry = fts_read(tree));) {
    if (entry->fts_level > 0 && entry->fts_name[0] == '.')
      fts_set(tree, entry, FTS_SKIP);
    else if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR)
      going = report_unreadable(vm, entry->fts_path, "folder", strerror(entry->fts_errno));
    else if (entry->fts_info == FTS_F && is_source_path(entry->fts_path))
      going = take(context, (SourceFile){entry->fts_path, entry->fts_statp, true});
  }
  fts_close(tree);
  return going;
}
