#include "support/process.h"

#include <errno.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include "support/keeper.h"

static Keeper keeper;
static pid_t keeper_id;

// Waits until the keeper has ended the running program's processes.
static void stop_on_signal(int number) {
  close(keeper.socket);
  waitpid(keeper_id, NULL, 0);
  raise(number);
}

void process_start_keeper(void) {
  int sockets[2];
  bool ready = socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, sockets) == 0;
  for (int stream = 0; stream < STREAM_COUNT; stream++)
    ready = ready && (keeper.streams[stream] = memfd_create("output", MFD_CLOEXEC)) >= 0;
  signal(SIGCHLD, SIG_DFL);
  if (!ready || (keeper_id = fork()) < 0)
    fail(STATUS_FAILED, "cannot start a process: %s", g_strerror(errno));
  keeper.socket = sockets[keeper_id == 0];
  close(sockets[keeper_id != 0]);
  if (keeper_id == 0)
    keeper_serve(&keeper);

  static const int endings[] = {SIGINT, SIGTERM, SIGHUP};
  struct sigaction stop = {.sa_handler = stop_on_signal, .sa_flags = (int)SA_RESETHAND};
  for (size_t index = 0; index < G_N_ELEMENTS(endings); index++) {
    struct sigaction inherited;
    sigaction(endings[index], NULL, &inherited);
    if (endings[index] != SIGHUP || inherited.sa_handler != SIG_IGN)
      sigaction(endings[index], &stop, NULL);
  }
  // A write past `ulimit -f` then fails like one to a full disk.
  signal(SIGXFSZ, SIG_IGN);
}

static guint append_strings(GString *request, char *const *strings) {
  guint count = 0;
  for (; strings[count]; count++)
    g_string_append_len(request, strings[count], (gssize)strlen(strings[count]) + 1);
  return count;
}

static Reply ask_keeper(const Command *command) {
  g_autoptr(GString) text = g_string_new(command->folder ? command->folder : ".");
  g_string_append_c(text, '\0');
  Request request = {.timeout = command->timeout};
  request.argument_count = append_strings(text, (char **)command->arguments->pdata);
  request.variable_count = append_strings(text, command->environment ?: environ);
  request.length = text->len;
  g_string_prepend_len(text, (const char *)&request, sizeof request);
  Reply reply;
  if (send(keeper.socket, text->str, text->len, MSG_NOSIGNAL) != (ssize_t)text->len ||
      recv(keeper.socket, &reply, sizeof reply, MSG_WAITALL) != sizeof reply)
    fail(STATUS_FAILED, "the process that starts the benchmarks was killed");
  return reply;
}

static char *take_stream(const Reply *reply, int stream) {
  char *text = g_malloc(reply->lengths[stream] + 1);
  ssize_t read = pread(keeper.streams[stream], text, reply->lengths[stream], 0);
  read = MAX(read, 0);
  for (char *zero = text; (zero = memchr(zero, '\0', (size_t)(text + read - zero)));)
    *zero = ' ';
  text[read] = '\0';
  return text;
}

static char *describe_problem(const Command *command, const Reply *reply) {
  if (reply->start_error)
    return g_strdup_printf("could not start %s: %s", strings_at(command->arguments, 0),
                           g_strerror(reply->start_error));
  if (reply->timed_out)
    return g_strdup_printf("timed out after %g s", command->timeout);
  if (reply->flooded)
    return g_strdup_printf("printed more than %d MiB", STREAM_LIMIT_MIB);
  if (WIFSIGNALED(reply->status))
    return g_strdup_printf("crashed: %s", strsignal(WTERMSIG(reply->status)));
  if (WEXITSTATUS(reply->status))
    return g_strdup_printf("exited with status %d", WEXITSTATUS(reply->status));
  return NULL;
}

Outcome *process_run(const Command *command) {
  Reply reply = ask_keeper(command);
  Outcome *outcome = g_new(Outcome, 1);
  *outcome = (Outcome){.problem = describe_problem(command, &reply),
                       .output = take_stream(&reply, STREAM_OUTPUT),
                       .errors = take_stream(&reply, STREAM_ERRORS),
                       .side = take_stream(&reply, STREAM_SIDE),
                       .seconds = reply.seconds,
                       .peak_bytes = reply.peak_bytes};
  return outcome;
}

void outcome_free(Outcome *outcome) {
  g_free(outcome->problem);
  g_free(outcome->output);
  g_free(outcome->errors);
  g_free(outcome->side);
  g_free(outcome);
}

char *outcome_excerpt(const Outcome *outcome) {
  enum { LINES = 20 };
  g_autofree char *output = last_lines(outcome->output, LINES);
  g_autofree char *errors = last_lines(outcome->errors, LINES);
  return g_strconcat(output, *output && *errors ? "\n" : "", errors, NULL);
}

static char *output_of(const char *folder, Strings *arguments, bool required) {
  g_autoptr(Outcome) outcome = process_run(&(Command){.arguments = arguments, .folder = folder});
  if (outcome->problem && required)
    fail(STATUS_FAILED, "%s: %s\n%s", strings_quote(arguments), outcome->problem,
         outcome_excerpt(outcome));
  g_ptr_array_unref(arguments);
  if (outcome->problem)
    return NULL;
  return g_strndup(outcome->output,
                   strlen(outcome->output) - (size_t)g_str_has_suffix(outcome->output, "\n"));
}

char *process_ask(const char *folder, Strings *arguments) {
  return output_of(folder, arguments, false);
}

char *process_require(const char *folder, Strings *arguments) {
  return output_of(folder, arguments, true);
}

void require_program(const char *program, const char *debian_package) {
  g_autofree char *path = g_find_program_in_path(program);
  if (!path)
    fail(STATUS_BAD_INPUT, "%s is not installed; Debian has it in the package %s", program,
         debian_package);
}
