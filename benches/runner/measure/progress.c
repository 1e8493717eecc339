#include "measure/progress.h"

#include <sys/ioctl.h>

#include "store/samples.h"

enum { BAR_WIDTH = 20, TERMINAL_PERIOD_MS = 100, LOG_PERIOD_MS = 15000, USUAL_COLUMNS = 80 };

// The number of rounds is not known in advance. An open case counts as half done once it has
// enough rounds for an interval, and the budget bounds the whole.
static double fraction_done(const Run *run, const Case *current, guint open_cases) {
  double fewest = (double)fewest_values(comparison_alpha(run, current));
  double of_open = fmax(current->rounds / (current->rounds + fewest),
                        current->rounds / run->settings.max_rounds);
  double of_cases = 1 - (1 - of_open) * open_cases / run->cases->len;
  return fmin(1, fmax(of_cases, run->seconds / run->settings.budget));
}

void progress_show(Progress *progress, const Run *run, const Case *current, guint open_cases) {
  struct winsize window = {0};
  bool is_terminal = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0;
  gint64 now = g_get_monotonic_time() / 1000;
  if (!progress->last_shown && !is_terminal)
    progress->last_shown = now;
  if (now - progress->last_shown < (is_terminal ? TERMINAL_PERIOD_MS : LOG_PERIOD_MS))
    return;
  progress->last_shown = now;
  progress->fraction = fmax(progress->fraction, fraction_done(run, current, open_cases));
  g_autofree char *filled = g_strnfill((size_t)(progress->fraction * BAR_WIDTH), '#');
  g_autofree char *line =
      g_strdup_printf("[%-*s] %u/%u settled, %.0f of at most %.0f s, round %u of %s", BAR_WIDTH,
                      filled, run->cases->len - open_cases, run->cases->len, run->seconds,
                      run->settings.budget, current->rounds + 1, current->key);
  g_autofree char *shown = printable(line, false);
  g_autofree char *fitted = shortened(shown, (window.ws_col ?: USUAL_COLUMNS) - 1);
  if (is_terminal)
    show_status(fitted);
  else
    note("%s", line);
}
