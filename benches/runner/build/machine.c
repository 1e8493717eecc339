#include "build/machine.h"

#include <sys/utsname.h>

#include "support/files.h"
#include "support/process.h"

char *system_value(const char *path, const char *key) {
  g_autofree char *text = NULL;
  g_file_get_contents(path, &text, NULL, NULL);
  g_autoptr(Strings) lines = strings_split(text, "\n");
  EACH (char, line, lines)
    if (g_str_has_prefix(line, key))
      return g_strstrip(g_strdup(line + strlen(key) + strspn(line + strlen(key), "\t :")));
  return NULL;
}

json_t *machine_record(void) {
  struct utsname system;
  uname(&system);
  g_autofree char *processor =
      system_value("/proc/cpuinfo", "model name") ?: system_value("/proc/cpuinfo", "CPU part");
  g_autofree char *flags = system_value("/proc/cpuinfo", "flags");
  g_autofree char *governor =
      system_value("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor", "");
  g_autofree char *distribution = g_get_os_info(G_OS_INFO_KEY_PRETTY_NAME);
  long cores = sysconf(_SC_NPROCESSORS_ONLN);
  g_autofree char *kind =
      g_strdup_printf("%s, %ld cores, %s", processor ?: "unknown", cores, system.machine);
  double bytes = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
  return json_pack("{so so ss so so sb}", "kind", json_of_text(kind), "system",
                   json_of_text(distribution), "kernel", system.release, "memory_mib",
                   json_of_number(round(bytes / MEBIBYTE)), "governor", json_of_text(governor),
                   "virtual", flags && strstr(flags, "hypervisor"));
}

static json_t *package_versions(void) {
  json_t *packages = json_object();
  g_autoptr(Strings) query =
      strings_split("dpkg-query --show --showformat=${db:Status-Status}=${Package}=${Version}\\n "
                    "gcc* g++* clang* lld* "
                    "binutils libc6 lib*-dev cmake make ninja-build hyperfine valgrind linux-perf",
                    " ");
  // It fails if a pattern matches nothing, but still lists the others.
  g_autoptr(Outcome) outcome = process_run(&(Command){.arguments = query});
  g_autoptr(Strings) lines = strings_split(outcome->output, "\n");
  EACH (char, line, lines) {
    g_autoptr(Strings) fields = strings_split(line, "=");
    if (fields->len == 3 && same_text(strings_at(fields, 0), "installed"))
      json_put_text(packages, strings_at(fields, 1), strings_at(fields, 2));
  }
  return packages;
}

json_t *toolchain_record(void) {
  static json_t *record;
  if (record)
    return record;
  const char *const programs[][2] = {{"cc", g_getenv("CC") ?: "cc"},
                                     {"c++", g_getenv("CXX") ?: "c++"},
                                     {"ld", "ld"},
                                     {"cmake", "cmake"}};
  json_t *tools = json_object();
  for (size_t index = 0; index < G_N_ELEMENTS(programs); index++) {
    Strings *command = strings_split(programs[index][1], " ");
    strings_add(command, "--version");
    g_autofree char *version = process_ask(NULL, command);
    if (version)
      json_put_text(tools, programs[index][0], g_strdelimit(version, "\n", '\0'));
  }
  record = json_pack("{so so}", "tools", tools, "packages", package_versions());
  return record;
}
