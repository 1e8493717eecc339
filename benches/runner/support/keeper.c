#include "support/keeper.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { WATCH_CHILD = STREAM_COUNT, WATCH_SOCKET, WATCH_COUNT };
enum { CANNOT_START = 127 };

// Memory that the child shares until it calls exec, so that the fork is not part of its time.
typedef struct {
  double time;
  int error;
} Start;

typedef struct {
  const Keeper *keeper;
  Start *start;
  pid_t child;
  struct pollfd watched[WATCH_COUNT];
  Reply reply;
} Watch;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static char **unpack_strings(char **cursor, unsigned count) {
  char **strings = calloc(count + 1, sizeof *strings);
  for (unsigned index = 0; index < count; index++) {
    strings[index] = *cursor;
    *cursor += strlen(*cursor) + 1;
  }
  return strings;
}

static _Noreturn void become_program(const Request *request, char *text, const int *writers,
                                     Start *start) {
  char *cursor = text + strlen(text) + 1;
  char **arguments = unpack_strings(&cursor, request->argument_count);
  environ = unpack_strings(&cursor, request->variable_count);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  setpgid(0, 0);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream = 0; stream < STREAM_COUNT; stream++)
    dup2(writers[stream], stream + 1);
  if (chdir(text) == 0) {
    start->time = now();
    execvp(arguments[0], arguments);
  }
  start->error = errno;
  _exit(CANNOT_START);
}

static pid_t parent_of(const char *process) {
  char line[PATH_MAX];
  snprintf(line, sizeof line, "/proc/%s/stat", process);
  FILE *file = fopen(line, "re");
  if (!file)
    return 0;
  line[fread(line, 1, sizeof line - 1, file)] = '\0';
  fclose(file);
  const char *name_end = strrchr(line, ')');
  return name_end ? (pid_t)strtol(name_end + strlen(") S "), NULL, 10) : 0;
}

// Descendants that left the program's group become the keeper's children as their parents die.
static void end_descendants(pid_t group) {
  kill(-group, SIGKILL);
  for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
    DIR *processes = reaped == 0 ? opendir("/proc") : NULL;
    if (!processes)
      continue;
    for (struct dirent *entry; (entry = readdir(processes));) {
      pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
      if (process > 0 && parent_of(entry->d_name) == getpid())
        kill(process, SIGKILL);
    }
    closedir(processes);
    waitpid(-1, NULL, 0);
  }
}

static void drain(Watch *watch, int stream) {
  char block[2 * BUFSIZ];
  size_t *length = &watch->reply.lengths[stream];
  struct pollfd *reader = &watch->watched[stream];
  ssize_t count = -1;
  while (!watch->reply.flooded && (count = read(reader->fd, block, sizeof block)) > 0) {
    count = pwrite(watch->keeper->streams[stream], block, (size_t)count, (off_t)*length);
    *length += count > 0 ? (size_t)count : 0;
    watch->reply.flooded = count < 0 || *length > (size_t)STREAM_LIMIT_MIB << 20;
  }
  if (count == 0) {
    close(reader->fd);
    reader->fd = -1;
  }
}

// Whether the program has exited.
static bool reap(Watch *watch) {
  double time = now();
  struct signalfd_siginfo ignored;
  struct rusage usage;
  if (read(watch->watched[WATCH_CHILD].fd, &ignored, sizeof ignored) < 0 ||
      wait4(watch->child, &watch->reply.status, WNOHANG, &usage) != watch->child)
    return false;
  watch->reply.seconds = time - watch->start->time;
  watch->reply.peak_bytes = (double)usage.ru_maxrss * 1024;
  return true;
}

static void wait_for_program(Watch *watch, double timeout) {
  enum { LONGEST_WAIT_MS = 1000 };
  double deadline = now() + timeout;
  while (!watch->reply.flooded && !watch->reply.timed_out) {
    double left_ms = timeout > 0 ? (deadline - now()) * 1000 : LONGEST_WAIT_MS;
    watch->reply.timed_out = left_ms < 0;
    int wait_ms = left_ms < LONGEST_WAIT_MS ? (int)left_ms + 1 : LONGEST_WAIT_MS;
    poll(watch->watched, WATCH_COUNT, watch->reply.timed_out ? 0 : wait_ms);
    if (watch->watched[WATCH_SOCKET].revents ||
        (watch->watched[WATCH_CHILD].revents && reap(watch)))
      return;
    for (int stream = 0; stream < STREAM_COUNT; stream++)
      if (watch->watched[stream].revents)
        drain(watch, stream);
  }
}

static void run_program(Watch *watch, const Request *request, char *text) {
  int writers[STREAM_COUNT];
  for (int stream = 0; stream < STREAM_COUNT; stream++) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC) != 0)
      _exit(EXIT_FAILURE);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    watch->watched[stream] = (struct pollfd){.fd = ends[0], .events = POLLIN};
    writers[stream] = ends[1];
  }
  *watch->start = (Start){0};
  watch->child = fork();
  if (watch->child == 0)
    become_program(request, text, writers, watch->start);
  if (watch->child < 0)
    watch->start->error = errno;
  for (int stream = 0; stream < STREAM_COUNT; stream++)
    close(writers[stream]);
  if (watch->child > 0) {
    wait_for_program(watch, request->timeout);
    end_descendants(watch->child);
  }
  watch->reply.start_error = watch->start->error;
  for (int stream = 0; stream < STREAM_COUNT; stream++) {
    drain(watch, stream);
    close(watch->watched[stream].fd);
  }
}

void keeper_serve(const Keeper *keeper) {
  // Signals to facet-bench's group or name must not stop the keeper before it has cleaned up.
  setsid();
  prctl(PR_SET_NAME, "bench-keeper");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  signal(SIGINT, SIG_DFL);
  sigset_t signals;
  sigfillset(&signals);
  sigprocmask(SIG_BLOCK, &signals, NULL);
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  int child_events = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK);
  int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
    dup2(nothing, descriptor);
  Start *start =
      mmap(NULL, sizeof *start, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

  Request request;
  while (recv(keeper->socket, &request, sizeof request, MSG_WAITALL) == sizeof request) {
    char *text = malloc(request.length);
    if (recv(keeper->socket, text, request.length, MSG_WAITALL) != (ssize_t)request.length)
      break;
    Watch watch = {.keeper = keeper, .start = start};
    watch.watched[WATCH_CHILD] = (struct pollfd){.fd = child_events, .events = POLLIN};
    watch.watched[WATCH_SOCKET] = (struct pollfd){.fd = keeper->socket, .events = POLLIN};
    run_program(&watch, &request, text);
    free(text);
    send(keeper->socket, &watch.reply, sizeof watch.reply, MSG_NOSIGNAL);
  }
  _exit(EXIT_SUCCESS);
}
