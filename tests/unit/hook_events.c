// The payload and the order of each event that is not for debugging.
#include <sys/wait.h>
#include <unistd.h>

#include "recorder.h"

static const char probe[] =
    "Class { #name : 'Probe', #superclass : 'Object', #instVars : [ 'a' ] }\n"
    "Probe >> a [ ^ a ]\n"
    "Probe >> twice: n [ ^ self a ifNil: [ n * 2 ] ]\n"
    "Probe >> run: aBlock [ aBlock value. ^ 0 ]\n"
    "Probe >> leave [ self run: [ ^ 7 ] ]\n"
    "Probe >> make [ ^ { Probe basicNew. [ a ] value } size ]\n";

static void methods_enter_and_return(void **state) {
  load_text(probe);
  record(FACET_EVENT_METHOD_ENTER, FACET_EVENT_METHOD_RETURN);
  for (int i = 0; i < 5; i++) {
    evaluate("Probe basicNew twice: 4; leave");
    assert_string_equal(take_events("Probe>>"), "method-enter Probe>>twice: a Probe\n"
                                                "method-enter Probe>>a a Probe\n"
                                                "method-return Probe>>a = nil\n"
                                                "method-return Probe>>twice: = 8\n"
                                                "method-enter Probe>>leave a Probe\n"
                                                "method-enter Probe>>run: a Probe\n"
                                                "method-return Probe>>run: = nil unwound\n"
                                                "method-return Probe>>leave = 7 unwound\n");
  }
}

static void record_bytes(FacetVm *vm, const FacetEvent *event, void *context) {
  record_text("%zu bytes\n", event->bytes);
}

static void allocations_leave_out_closures(void **state) {
  load_text(probe);
  record(FACET_EVENT_OBJECT_ALLOCATE, FACET_EVENT_OBJECT_ALLOCATE);
  facet_hook_register(fixture.vm, FACET_EVENT_OBJECT_ALLOCATE, record_bytes, NULL);
  for (int i = 0; i < 5; i++) {
    evaluate("Probe basicNew make");
    assert_string_equal(take_events(""), "object-allocate a Probe\n16 bytes\n"
                                         "object-allocate a Probe\n16 bytes\n"
                                         "object-allocate an Array\n24 bytes\n");
  }
}

static void exceptions_are_thrown_and_caught(void **state) {
  record(FACET_EVENT_EXCEPTION_THROW, FACET_EVENT_EXCEPTION_CATCH);
  evaluate("[ [ Notification signal. 1 / 0 ] on: Warning do: [ 1 ] ] on: Error do: [ 2 ]");
  assert_string_equal(take_events(""), "exception-throw a Notification\n"
                                       "exception-throw a ZeroDivide\n"
                                       "exception-catch a ZeroDivide\n");
}

static void keep_bytes(FacetVm *vm, const FacetEvent *event, void *bytes) {
  *(size_t *)bytes = event->bytes;
}

static void collections_nest_in_their_cycle(void **state) {
  size_t before = 0, after = 0;
  record(FACET_EVENT_GC_CYCLE_START, FACET_EVENT_GC_CYCLE_END);
  facet_hook_register(fixture.vm, FACET_EVENT_GLOBAL_GC_START, keep_bytes, &before);
  facet_hook_register(fixture.vm, FACET_EVENT_GLOBAL_GC_END, keep_bytes, &after);
  evaluate("Smalltalk garbageCollectMost. big := ByteArray new: 5000000. nil");
  evaluate("big := nil. Smalltalk garbageCollect");
  assert_string_equal(take_events(""),
                      "gc-cycle-start\nlocal-gc-start\nlocal-gc-end\ngc-cycle-end\n"
                      "gc-cycle-start\nglobal-gc-start\nglobal-gc-end\ngc-cycle-end\n");
  assert_true(before > 5000000 && after < 1000000);
}

static void classes_load_and_initialize(void **state) {
  record(FACET_EVENT_CLASS_LOAD, FACET_EVENT_CLASS_INITIALIZE);
  record(FACET_EVENT_METHOD_ENTER, FACET_EVENT_METHOD_ENTER);
  load_text("Class { #name : 'Fresh', #superclass : 'Object' } Fresh class >> initialize [ ]");
  assert_string_equal(take_events("Fresh"), "class-load Fresh\n"
                                            "class-preinitialize Fresh\n"
                                            "method-enter Fresh class>>initialize Fresh\n"
                                            "class-initialize Fresh\n");
  evaluate("Object subclass: #Scripted");
  assert_contains(take_events("class-"),
                  "class-load Scripted\nclass-preinitialize Scripted\nclass-initialize Scripted\n");
}

static void classes_unload_with_their_packages(void **state) {
  load_text("Class { #name : 'Gone', #superclass : 'Object', #package : 'Emptied' }\n"
            "Class { #name : 'Left', #superclass : 'Object', #package : 'Kept' }\n"
            "Class { #name : 'Stays', #superclass : 'Object', #package : 'Kept' }\n");
  evaluate("(Object << #Nameless) build. Gone removeFromSystem. Left removeFromSystem. nil");
  record(FACET_EVENT_GLOBAL_GC_START, FACET_EVENT_GLOBAL_GC_END);
  record(FACET_EVENT_CLASS_UNLOAD, FACET_EVENT_CLASS_UNLOADING_END);
  record(FACET_EVENT_COMPILATION_INTERRUPTED, FACET_EVENT_COMPILATION_INTERRUPTED);
  evaluate("Smalltalk garbageCollect");
  assert_string_equal(take_events(""),
                      "global-gc-start\n"
                      "compilation-interrupted\n"
                      "class-unload Gone\nclass-unload Left\nclass-unload Nameless\n"
                      "classes-unload Gone Left Nameless\n"
                      "anonymous-classes-unload Nameless\n"
                      "packages-unload Emptied\n"
                      "package-unload Emptied\n"
                      "class-unloading-end\n"
                      "global-gc-end\n");
}

static void processes_live_and_crash(void **state) {
  record(FACET_EVENT_PROCESS_CREATED, FACET_EVENT_PROCESS_DESTROY);
  record(FACET_EVENT_VM_END, FACET_EVENT_VM_END);
  evaluate("[ 1 ] fork. Processor yield");
  facet_evaluate(fixture.vm, "crash", "[ 1 / 0 ] fork. Processor yield", false);
  facet_finish(fixture.vm);
  assert_string_equal(take_events(""), "process-created\nprocess-started\n"
                                       "1 process-created\n1 process-started\n"
                                       "1 process-end\n1 process-destroy\n"
                                       "1 process-created\n1 process-started\n"
                                       "1 process-crash a ZeroDivide\n"
                                       "1 process-end\n1 process-destroy\n"
                                       "process-end\nprocess-destroy\nvm-end\n");
}

static void record_stack(FacetVm *vm, const FacetEvent *event, void *context) {
  FacetFrame frames[32];
  for (size_t i = 0, count = facet_stack(vm, frames, COUNT_OF(frames)); i < count; i++)
    record_text("%u walks %s:%u\n", event->process, facet_describe(vm, frames[i].method),
                frames[i].line);
}

static void a_suspended_process_is_walked(void **state) {
  load_text(probe);
  facet_hook_register(fixture.vm, FACET_EVENT_PROCESS_WALK, record_stack, NULL);
  evaluate(
      "[ Probe new run: [ Semaphore new wait ] ] fork. Processor yield. Smalltalk garbageCollect");
  assert_string_equal(take_events("Probe"), "1 walks Probe>>run::4\n");
}

static FacetValue answer_nil(FacetVm *vm, const FacetValue *arguments) {
  return facet_nil();
}

static void natives_are_found_and_registered(void **state) {
  record(FACET_EVENT_NATIVE_LOOKUP, FACET_EVENT_NATIVE_REGISTERED);
  facet_register_native(fixture.vm, "Point", "nothing", answer_nil);
  assert_int_equal(facet_load_natives(fixture.vm, getenv("NATIVES_LIBRARY")), FACET_OK);
  evaluate("3 populationCount + 4 populationCount");
  assert_string_equal(take_events(""),
                      "native-registered Point>>nothing\n"
                      "native-lookup Integer>>populationCount Facet_Integer_populationCount\n");
}

static void methods_are_initialized_and_profiled(void **state) {
  record(FACET_EVENT_METHOD_INITIALIZE, FACET_EVENT_PROFILE_BUFFER_FULL);
  evaluate("Point compile: 'ask: any ^ any yourself'");
  assert_string_equal(take_events("ask:"), "method-initialize Point>>ask:\n");
  if (is_compiling())
    return; // only the interpreter profiles
  evaluate("#(1 $a 2.0 nil true false) do: [ :each | 0 @ 0 ask: each ]");
  assert_string_equal(take_events("ask:"), "");
  evaluate("#(#a 'b') do: [ :each | 0 @ 0 ask: each ]");
  assert_string_equal(take_events("ask:"), "profile-buffer-full Point>>ask:\n");
}

static void code_is_compiled_and_deoptimized(void **state) {
  if (fixture.vm->options.jit != FACET_JIT_AUTO)
    skip();
  load_text(probe);
  record(FACET_EVENT_COMPILATION, FACET_EVENT_DEOPTIMIZATION);
  for (int i = 0; i < 20; i++)
    evaluate("Probe new perform: #twice: withArguments: #(1)");
  assert_contains(take_events("twice:"), "compilation Probe>>twice:\n");
  assert_evaluates_to("Probe new perform: #twice: withArguments: #(0.25)", "0.5");
  assert_contains(take_events("twice:"), "deoptimization Probe>>twice:\n");
}

// The loop ends only if the timer interrupts it, and fork does not pass a timer on.
static void both_sides_of_fork_resume(void **state) {
  record(FACET_EVENT_CHECKPOINT, FACET_EVENT_RESTORE);
  evaluate("woken := false. [ (Delay forMilliseconds: 30) wait. woken := true ] forkAt: 60");
  assert_int_equal(facet_prepare_checkpoint(fixture.vm), FACET_OK);
  assert_string_equal(take_events(""), "checkpoint\n");
  pid_t child = fork();
  alarm(60);
  bool resumed = facet_resume(fixture.vm) == FACET_OK &&
                 strcmp(take_events(""), "restore\n") == 0 &&
                 facet_evaluate(fixture.vm, "resumed", "[ woken ] whileFalse", false) == FACET_OK;
  alarm(0);
  if (child == 0)
    _exit(!resumed);
  int status;
  assert_int_equal(waitpid(child, &status, 0), child);
  assert_int_equal(status, 0);
  assert_true(resumed);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      HOOK_TEST(methods_enter_and_return),         HOOK_TEST(allocations_leave_out_closures),
      HOOK_TEST(exceptions_are_thrown_and_caught), HOOK_TEST(collections_nest_in_their_cycle),
      HOOK_TEST(classes_load_and_initialize),      HOOK_TEST(classes_unload_with_their_packages),
      HOOK_TEST(processes_live_and_crash),         HOOK_TEST(a_suspended_process_is_walked),
      HOOK_TEST(natives_are_found_and_registered), HOOK_TEST(methods_are_initialized_and_profiled),
      HOOK_TEST(code_is_compiled_and_deoptimized), HOOK_TEST(both_sides_of_fork_resume),
  };
  return run_in_both_tiers(tests, COUNT_OF(tests));
}
