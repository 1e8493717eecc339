// Calls a function at a given time, on a thread of its own. Unlike a POSIX timer's, that call can
// never come after the alarm has been freed.
#pragma once

#include "support/support.h"

typedef struct Alarm Alarm;

// NULL if there is no room for a thread.
Alarm *alarm_new(void (*ring)(void *context), void *context);
void alarm_free(Alarm *alarm);

// Rings once after so long, in place of an earlier request. Zero cancels.
void alarm_set(Alarm *alarm, uint64_t nanoseconds);
