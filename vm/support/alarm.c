#include "support/alarm.h"

#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>

#include "support/clock.h"

struct Alarm {
  void (*ring)(void *context);
  void *context;
  _Atomic uint64_t deadline; // by CLOCK_MONOTONIC; 0 if there is none
  atomic_bool is_freed;
  sem_t changed;
  pthread_t thread;
};

static void *keep_watch(void *argument) {
  Alarm *alarm = argument;
  while (!alarm->is_freed) {
    uint64_t deadline = alarm->deadline;
    struct timespec until = timespec_from_nanoseconds(deadline);
    if (deadline == 0)
      sem_wait(&alarm->changed);
    else if (clock_nanoseconds(CLOCK_MONOTONIC) < deadline)
      sem_clockwait(&alarm->changed, CLOCK_MONOTONIC, &until);
    else if (atomic_compare_exchange_strong(&alarm->deadline, &deadline, 0))
      alarm->ring(alarm->context);
  }
  return NULL;
}

Alarm *alarm_new(void (*ring)(void *context), void *context) {
  Alarm *alarm = allocate_zeroed(1, sizeof(Alarm));
  alarm->ring = ring;
  alarm->context = context;
  sem_init(&alarm->changed, 0, 0);
  // The thread inherits this mask, and so takes none of the host's signals.
  sigset_t all, before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  bool has_started = pthread_create(&alarm->thread, NULL, keep_watch, alarm) == 0;
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  if (has_started)
    return alarm;
  free(alarm);
  return NULL;
}

void alarm_free(Alarm *alarm) {
  if (!alarm)
    return;
  alarm->is_freed = true;
  sem_post(&alarm->changed);
  pthread_join(alarm->thread, NULL);
  free(alarm);
}

void alarm_set(Alarm *alarm, uint64_t nanoseconds) {
  alarm->deadline = nanoseconds ? clock_nanoseconds(CLOCK_MONOTONIC) + nanoseconds : 0;
  sem_post(&alarm->changed);
}
