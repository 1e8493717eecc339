// Runs an image in this process, on a thread with a stack of its own. All 32-bit addresses are
// reserved, and pages become accessible only as the heap reaches them. So a stray access and the
// end of the stack are both faults, which a signal handler turns into errors.
#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <sys/mman.h>
#include <ucontext.h>

#include "asml/image.h"

#define STACK_BYTES (256 * MIB)
#define ADDRESS_RANGE (4 * GIB)

// A multiple of every page size, and more stack than a routine or the handler needs.
enum { CHUNK = 64 * 1024 };

typedef enum { FINISHED, REPORTED, STRAY_ACCESS, STACK_OVERFLOW } Outcome;

typedef struct {
  const AsmlImage *image;
  uint8_t *code, *context, *stack;
  size_t guard_bytes; // below the stack
  size_t accessible;  // the end of that part of the heap
  size_t heap_bytes;
  ucontext_t escape;
  Outcome outcome;
  uintptr_t fault_address, fault_instruction;
  struct sigaction previous_action;
} Run;

// Neither generated code nor a signal can pass it along.
static Run *current;

static const AsmlHeap *heap_of(const Run *run) {
  return (const AsmlHeap *)run->context - 1;
}

// It does not return. ASan cannot follow a longjmp, or a _Noreturn function, on so large a stack.
static void stop(Outcome outcome) {
  current->outcome = outcome;
  setcontext(&current->escape);
}

// The stack must not end inside the C library.
static void require_stack(void) {
  if ((uint8_t *)__builtin_frame_address(0) - CHUNK < current->stack)
    stop(STACK_OVERFLOW);
}

static void run_print_int(int32_t number) {
  require_stack();
  printf("%" PRId32, number);
}

static void run_print_char(int32_t code) {
  require_stack();
  putchar(code);
}

static void run_print_float(float number) {
  require_stack();
  printf("%g", number);
}

static float run_sin(float angle) {
  return sinf(angle);
}

static float run_cos(float angle) {
  return cosf(angle);
}

static void run_out_of_memory(AsmlPlace place, int32_t words) {
  require_stack();
  AsmlSource *source = current->image->program->source;
  if (words < 0)
    asml_error(source, place, "cannot allocate a negative number of words, %" PRId32, words);
  else
    asml_error(source, place,
               "the heap is exhausted: %" PRId32
               " more words do not fit in %zu MiB; see --max-heap",
               words, current->heap_bytes / MIB);
  stop(REPORTED);
}

static void run_bad_call(AsmlPlace place, uint32_t closure, uint32_t argument_count) {
  require_stack();
  const AsmlProgram *program = current->image->program;
  uint32_t code;
  memcpy(&code, current->context + closure, sizeof code);
  if (code - ASML_FIRST_CODE >= program->entries.count) {
    asml_error(program->source, place,
               "not a closure: its first word, %" PRId32 ", is not a function's label",
               (int32_t)code);
  } else {
    const AsmlFunction *function = program->entries.items[code - ASML_FIRST_CODE];
    asml_error(program->source, place,
               "the closure's function %s takes %zu argument%s, not %" PRIu32,
               function->label->name, function->argument_count,
               function->argument_count == 1 ? "" : "s", argument_count);
  }
  stop(REPORTED);
}

static bool extend_heap(Run *run) {
  size_t end = round_up(heap_of(run)->top, CHUNK);
  size_t start = run->accessible;
  run->accessible = end;
  return mprotect(run->context + start, end - start, PROT_READ | PROT_WRITE) == 0;
}

static uintptr_t program_counter(const ucontext_t *context) {
#ifdef __aarch64__
  return context->uc_mcontext.pc;
#else
  return (uintptr_t)context->uc_mcontext.gregs[REG_RIP];
#endif
}

static void on_fault(int number, siginfo_t *details, void *context) {
  Run *run = current;
  uintptr_t address = (uintptr_t)details->si_addr - (uintptr_t)run->context;
  if (address >= run->accessible && address < round_up(heap_of(run)->top, CHUNK) &&
      extend_heap(run))
    return;
  run->fault_address = address;
  run->fault_instruction = program_counter(context);
  if (address < ADDRESS_RANGE + CHUNK)
    stop(STRAY_ACCESS);
  if ((uintptr_t)run->stack - (uintptr_t)details->si_addr <= run->guard_bytes)
    stop(STACK_OVERFLOW);
  sigaction(number, &run->previous_action, NULL); // a fault of the compiler's own
}

static void *run_thread(void *argument) {
  static char handler_stack[CHUNK];
  Run *run = argument;
  stack_t previous_stack;
  sigaltstack(&(stack_t){.ss_sp = handler_stack, .ss_size = sizeof handler_stack}, &previous_stack);
  getcontext(&run->escape);
  if (run->outcome == FINISHED) // so far; stop comes back here with another
    ((void (*)(void *))(run->code + run->image->units.items[SYMBOL_START].offset))(run->context);
  sigaltstack(&previous_stack, NULL);
  return NULL;
}

static bool start_thread(Run *run) {
  struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  pthread_attr_t attributes;
  pthread_t thread;
  current = run;
  sigaction(SIGSEGV, &action, &run->previous_action);
  pthread_attr_init(&attributes);
  pthread_attr_setstack(&attributes, run->stack, STACK_BYTES);
  errno = pthread_create(&thread, &attributes, run_thread, run);
  bool has_started = errno == 0;
  if (has_started)
    pthread_join(thread, NULL);
  pthread_attr_destroy(&attributes);
  sigaction(SIGSEGV, &run->previous_action, NULL);
  current = NULL;
  return has_started;
}

static AsmlPlace place_of_fault(const Run *run) {
  uintptr_t offset = run->fault_instruction - (uintptr_t)run->code;
  AsmlPlace place = 0;
  VECTOR_EACH (mark, run->image->marks)
    if (mark->offset <= offset && offset < run->image->code.count)
      place = mark->source;
  return place;
}

static bool report(const Run *run) {
  AsmlSource *source = run->image->program->source;
  if (run->outcome == STRAY_ACCESS)
    asml_error(source, place_of_fault(run), "address %" PRId32 " is outside the heap",
               (int32_t)run->fault_address);
  if (run->outcome == STACK_OVERFLOW)
    asml_error(source, place_of_fault(run),
               "the stack is exhausted: calls that have not returned fill its %zu MiB",
               STACK_BYTES / MIB);
  return run->outcome == FINISHED;
}

// One mapping holds the code, the guard, the stack, the tables, and all 32-bit addresses.
static bool prepare(Run *run, uint8_t *memory, size_t code_bytes, size_t table_bytes) {
  static const uintptr_t routines[] = {
#define X(name) (uintptr_t) run_##name,
      ASML_ROUTINES(X)
#undef X
  };
  const AsmlImage *image = run->image;
  const int writable = PROT_READ | PROT_WRITE;
  run->code = memory;
  run->stack = memory + code_bytes + run->guard_bytes;
  run->context = run->stack + STACK_BYTES + table_bytes;
  size_t first = asml_float_offset(image, 0);
  run->accessible = round_up(asml_float_offset(image, image->program->floats.count + 1), CHUNK);
  if (mprotect(run->code, code_bytes, writable) != 0 ||
      mprotect(run->stack, STACK_BYTES + table_bytes, writable) != 0 ||
      mprotect(run->context + first, run->accessible - first, writable) != 0)
    return false;
  memcpy(run->code, image->code.items, image->code.count);
  __builtin___clear_cache((char *)run->code, (char *)run->code + image->code.count);
  asml_prepare_memory(image, run->context, (uintptr_t)run->code, routines, run->heap_bytes);
  return mprotect(run->code, code_bytes, PROT_READ | PROT_EXEC) == 0;
}

bool asml_run(const AsmlImage *image, size_t heap_bytes) {
  Run run = {.image = image,
             .guard_bytes = round_up(image->largest_frame, CHUNK) + CHUNK,
             .heap_bytes = heap_bytes};
  size_t code_bytes = round_up(image->code.count, CHUNK);
  size_t table_bytes = round_up((size_t)-asml_routine_offset(image, 0), CHUNK);
  size_t size = code_bytes + run.guard_bytes + STACK_BYTES + table_bytes + ADDRESS_RANGE + CHUNK;
  uint8_t *memory = mmap(NULL, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  bool has_run =
      memory != MAP_FAILED && prepare(&run, memory, code_bytes, table_bytes) && start_thread(&run);
  if (!has_run)
    asml_error(image->program->source, 0, "cannot reserve the program's memory: %s",
               strerror(errno));
  if (memory != MAP_FAILED)
    munmap(memory, size);
  return has_run && report(&run);
}
