// Files, folders and the environment. Where the system refuses, these answer its reason as a
// String.
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

#include "object/array.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

typedef struct {
  char text[PATH_MAX];
} Path;

static bool read_path(Value string, Path *path) {
  if (!is_string(string) || object_length(string) >= sizeof path->text)
    return false;
  Arena arena = {0};
  Text utf8 = string_to_utf8(string, &arena);
  bool usable = utf8.length < sizeof path->text && strlen(utf8.bytes) == utf8.length;
  if (usable)
    memcpy(path->text, utf8.bytes, utf8.length + 1);
  arena_free(&arena);
  return usable;
}

static Value reason(Vm *vm) {
  return string_from_utf8(&vm->heap, text_of(strerror(errno)));
}

static Value number_or_reason(Vm *vm, int64_t result) {
  return result < 0 ? reason(vm) : small_integer(result);
}

static bool is_descriptor(Value value) {
  return is_integer_between(value, 0, INT_MAX);
}
static int descriptor(Value value) {
  return (int)small_integer_value(value);
}

// Takes a path, and 0 to read, 1 to write or 2 to append. Answers the descriptor.
Value primitive_open_file(Vm *vm, Value *arguments) {
  static const int modes[] = {O_RDONLY, O_WRONLY | O_CREAT, O_WRONLY | O_CREAT | O_APPEND};
  Path path;
  if (!read_path(arguments[1], &path) || !is_integer_between(arguments[2], 0, COUNT_OF(modes) - 1))
    return PRIMITIVE_FAILED;
  return number_or_reason(
      vm, open(path.text, modes[small_integer_value(arguments[2])] | O_CLOEXEC, DEFFILEMODE));
}

Value primitive_close_file(Vm *vm, Value *arguments) {
  return is_integer_between(arguments[1], STDERR_FILENO + 1, INT_MAX)
             ? number_or_reason(vm, close(descriptor(arguments[1])))
             : PRIMITIVE_FAILED;
}

// Answers the next bytes that there are; none at the end.
Value primitive_read_file(Vm *vm, Value *arguments) {
  if (!is_descriptor(arguments[1]))
    return PRIMITIVE_FAILED;
  if (descriptor(arguments[1]) == STDIN_FILENO)
    vm_write(vm, FACET_STDOUT, (Text){0}); // a prompt must show first
  char bytes[32 * 1024];
  ssize_t count = TEMP_FAILURE_RETRY(read(descriptor(arguments[1]), bytes, sizeof bytes));
  return count < 0 ? reason(vm)
                   : bytes_new(&vm->heap, CLASS_BYTE_ARRAY, (Text){bytes, (size_t)count});
}

Value primitive_write_file(Vm *vm, Value *arguments) {
  if (!is_descriptor(arguments[1]) || !is_instance(arguments[2], CLASS_BYTE_ARRAY))
    return PRIMITIVE_FAILED;
  for (Text rest = object_text(arguments[2]); rest.length > 0;) {
    ssize_t count = TEMP_FAILURE_RETRY(write(descriptor(arguments[1]), rest.bytes, rest.length));
    if (count < 0)
      return reason(vm);
    rest = (Text){rest.bytes + count, rest.length - (size_t)count};
  }
  return NIL;
}

// Takes a descriptor, an offset, and 0, 1 or 2 for the start, the position or the end.
Value primitive_seek_file(Vm *vm, Value *arguments) {
  if (!is_descriptor(arguments[1]) || !is_small_integer(arguments[2]) ||
      !is_integer_between(arguments[3], SEEK_SET, SEEK_END))
    return PRIMITIVE_FAILED;
  return number_or_reason(vm, lseek(descriptor(arguments[1]), small_integer_value(arguments[2]),
                                    (int)small_integer_value(arguments[3])));
}

Value primitive_truncate_file(Vm *vm, Value *arguments) {
  if (!is_descriptor(arguments[1]) || !is_small_integer(arguments[2]))
    return PRIMITIVE_FAILED;
  return number_or_reason(vm,
                          ftruncate(descriptor(arguments[1]), small_integer_value(arguments[2])));
}

// Answers whether it is a folder, its size, its Unix time of change and whether it is a link.
Value primitive_file_status(Vm *vm, Value *arguments) {
  Path path;
  struct stat status;
  if (!read_path(arguments[1], &path))
    return PRIMITIVE_FAILED;
  if (lstat(path.text, &status) != 0)
    return reason(vm);
  bool is_link = S_ISLNK(status.st_mode);
  struct stat target;
  if (is_link && stat(path.text, &target) == 0)
    status = target;
  Value fields[] = {boolean(S_ISDIR(status.st_mode)), small_integer(status.st_size),
                    small_integer(status.st_mtime), boolean(is_link)};
  return array_from_values(&vm->heap, fields, COUNT_OF(fields));
}

Value primitive_folder_entries(Vm *vm, Value *arguments) {
  Path path;
  if (!read_path(arguments[1], &path))
    return PRIMITIVE_FAILED;
  DIR *folder = opendir(path.text);
  if (!folder)
    return reason(vm);
  ValueVector names = {0};
  for (const struct dirent *entry; (entry = readdir(folder));)
    VECTOR_PUSH(names, string_from_utf8(&vm->heap, text_of(entry->d_name)));
  closedir(folder);
  return array_from_vector(vm, &names);
}

Value primitive_create_folder(Vm *vm, Value *arguments) {
  Path path;
  return read_path(arguments[1], &path) ? number_or_reason(vm, mkdir(path.text, ACCESSPERMS))
                                        : PRIMITIVE_FAILED;
}

// A file, or an empty folder.
Value primitive_remove_file(Vm *vm, Value *arguments) {
  Path path;
  return read_path(arguments[1], &path) ? number_or_reason(vm, remove(path.text))
                                        : PRIMITIVE_FAILED;
}

Value primitive_rename_file(Vm *vm, Value *arguments) {
  Path from, to;
  return read_path(arguments[1], &from) && read_path(arguments[2], &to)
             ? number_or_reason(vm, rename(from.text, to.text))
             : PRIMITIVE_FAILED;
}

Value primitive_working_folder(Vm *vm, Value *arguments) {
  Path path;
  return getcwd(path.text, sizeof path.text) ? string_from_utf8(&vm->heap, text_of(path.text))
                                             : PRIMITIVE_FAILED;
}

// As NAME=VALUE.
Value primitive_environment(Vm *vm, Value *arguments) {
  ValueVector entries = {0};
  for (char **entry = environ; entry && *entry; entry++)
    VECTOR_PUSH(entries, string_from_utf8(&vm->heap, text_of(*entry)));
  return array_from_vector(vm, &entries);
}

// A value of nil removes the variable.
Value primitive_set_environment(Vm *vm, Value *arguments) {
  if (!is_string(arguments[1]) || !(is_string(arguments[2]) || arguments[2] == NIL))
    return PRIMITIVE_FAILED;
  Arena arena = {0};
  const char *name = string_to_utf8(arguments[1], &arena).bytes;
  int status = arguments[2] == NIL ? unsetenv(name)
                                   : setenv(name, string_to_utf8(arguments[2], &arena).bytes, true);
  arena_free(&arena);
  tzset(); // localtime_r reads TZ only the first time
  return status == 0 ? NIL : PRIMITIVE_FAILED;
}
