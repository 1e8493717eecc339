// Finds where the iterations of one process settle.
#pragma once

#include <stdbool.h>
#include <stddef.h>

// How many iterations at the start are clearly slower than the last ones; at most half of them.
size_t warmup_length(const double *times, size_t count);

// False if the times still rise or fall. Too few to tell count as steady.
bool is_steady(const double *times, size_t count);
