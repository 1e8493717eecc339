// Seeded simulations of the statistics: do intervals cover, and do verdicts err, as stated?
#include "gate/gate.h"
#include "statistics/changes.h"
#include "statistics/warmup.h"

// After the others, since cmocka has a macro `fail`.
#include <setjmp.h>

#include <cmocka.h>

enum { TRIALS = 400, MOST_ROUNDS = 120 };
static const double alpha = 0.05;
static const double margin = 0.02;

static GRand *generator;

static double uniform(void) {
  return g_rand_double(generator);
}

static double normal(void) {
  return sqrt(-2 * log(1 - uniform())) * cos(2 * G_PI * uniform());
}

// The logarithm of the time of the process that runs at this turn, apart from its variant.
typedef double Noise(int turn);

static double calm(int turn) {
  return 0.01 * normal();
}

static double drifting(int turn) {
  return 0.004 * turn + 0.1 * sin(turn / 9.0) + calm(turn);
}

static double outlying(int turn) {
  return calm(turn) + (uniform() < 0.1 ? 2 * uniform() : 0);
}

static double two_modes(int turn) {
  return calm(turn) + (uniform() < 0.3 ? 0.25 : 0);
}

static Noise *const noises[] = {calm, drifting, outlying, two_modes};

static double pair(Noise *noise, int round, double effect) {
  bool variant_first = g_rand_boolean(generator);
  return effect + noise(2 * round + !variant_first) - noise(2 * round + variant_first);
}

static void intervals_cover_at_every_look(void **state) {
  static const double effect = 0.03;
  for (size_t kind = 0; kind < G_N_ELEMENTS(noises); kind++) {
    int missed = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
      double values[MOST_ROUNDS];
      bool covered = true;
      for (int round = 0; covered && round < MOST_ROUNDS; round++) {
        values[round] = pair(noises[kind], round, effect);
        Interval interval = median_interval(values, (size_t)round + 1, alpha);
        covered = interval.low <= effect && effect <= interval.high;
      }
      missed += !covered;
    }
    // Three standard deviations above the nominal 20.
    assert_in_range(missed, 1, 33);
  }
}

// Exactly, over all sequences of signs: the chance of ever leaving the interval on one side.
static void the_bound_holds_exactly(void **state) {
  enum { ROUNDS = 400 };
  static const double alphas[] = {0.2, 0.05, 0.001};
  for (size_t index = 0; index < G_N_ELEMENTS(alphas); index++) {
    double alive[ROUNDS + 2] = {1}; // by the number of values below the median
    double ranks[ROUNDS];
    double lost = 0;
    for (int count = 1; count <= ROUNDS; count++) {
      ranks[count - 1] = count - 1;
      double lowest_rank = median_interval(ranks, (size_t)count, alphas[index]).low;
      for (int below = count; below >= 0; below--) {
        alive[below] = (alive[below] + (below ? alive[below - 1] : 0)) / 2;
        lost += below <= lowest_rank ? alive[below] : 0;
        alive[below] *= below > lowest_rank;
      }
    }
    assert_true(lost <= alphas[index] / 2 && lost > alphas[index] / 8);
  }
}

static Verdict stop_early(Noise *noise, double effect, double share, int *rounds) {
  double values[MOST_ROUNDS];
  Verdict verdict = INCONCLUSIVE;
  for (*rounds = 0; verdict == INCONCLUSIVE && *rounds < MOST_ROUNDS; ++*rounds) {
    values[*rounds] = pair(noise, *rounds, effect);
    verdict = verdict_of(median_interval(values, (size_t)*rounds + 1, share), margin);
  }
  return verdict;
}

static void early_verdicts_are_right(void **state) {
  for (size_t kind = 0; kind < G_N_ELEMENTS(noises); kind++) {
    int false_alarms = 0;
    int caught = 0;
    int rounds;
    for (int trial = 0; trial < TRIALS; trial++) {
      Verdict verdict = stop_early(noises[kind], 0, alpha, &rounds);
      false_alarms += verdict == FASTER || verdict == SLOWER;
      caught += stop_early(noises[kind], log(1.05), alpha, &rounds) == SLOWER;
    }
    assert_in_range(false_alarms, 0, TRIALS / 50);
    assert_in_range(caught, TRIALS * 95 / 100, TRIALS);
  }
}

static double loud(int turn) {
  return 0.2 * normal();
}

static void a_campaign_shares_its_false_alarms(void **state) {
  enum { CAMPAIGNS = 100, COMPARISONS = 20 };
  int alarmed = 0;
  for (int campaign = 0; campaign < CAMPAIGNS; campaign++) {
    bool alarm = false;
    for (int comparison = 0, rounds; comparison < COMPARISONS; comparison++)
      alarm |= stop_early(loud, 0, alpha / COMPARISONS, &rounds) >= FASTER;
    alarmed += alarm;
  }
  assert_in_range(alarmed, 0, CAMPAIGNS / 20);
}

static void too_few_values_give_no_verdict(void **state) {
  double values[] = {1, 1, 1, 1, 1, 1, 1};
  assert_int_equal(fewest_values(alpha), 7);
  assert_int_equal(verdict_of(median_interval(values, 6, alpha), margin), INCONCLUSIVE);
  assert_int_equal(verdict_of(median_interval(values, 7, alpha), margin), SLOWER);
  assert_int_equal(gate_state(median_interval(values, 0, alpha), 0.02, 0.05, false), GATE_OPEN);
}

static void warmup_is_found(void **state) {
  enum { COUNT = 40 };
  int right = 0;
  for (int trial = 0; trial < TRIALS; trial++) {
    size_t length = (size_t)g_rand_int_range(generator, 0, COUNT / 2);
    double times[COUNT];
    double rising[COUNT];
    for (size_t index = 0; index < COUNT; index++) {
      times[index] = (index < length ? 1.5 + uniform() : 1) * exp(calm(0));
      rising[index] = (1 + 0.02 * (double)index) * exp(calm(0));
    }
    right += warmup_length(times, COUNT) == length && is_steady(times + length, COUNT - length);
    assert_false(is_steady(rising, COUNT));
  }
  assert_int_equal(right, TRIALS);
}

enum { COMMITS = 200, SERIES = 200 };

static GArray *stretches_in(Noise *noise, int first_step, int steps, double size) {
  enum { SPACING = 10 };
  double values[COMMITS];
  for (int index = 0; index < COMMITS; index++)
    values[index] =
        noise(0) + (index < first_step ? 0 : size * MIN(steps, 1 + (index - first_step) / SPACING));
  return find_stretches(values, COMMITS, alpha, margin / 4);
}

static double spiky(int turn) {
  return 0.015 * normal() + (uniform() < 0.02 ? 0.2 : 0);
}

static void history_finds_steps_and_nothing_else(void **state) {
  int false_alarms = 0;
  int steps = 0;
  int creeps = 0;
  for (int series = 0; series < SERIES; series++) {
    g_autoptr(GArray) flat = stretches_in(calm, 0, 0, 0);
    g_autoptr(GArray) spiked = stretches_in(spiky, 0, 0, 0);
    g_autoptr(GArray) step = stretches_in(spiky, 120, 1, 0.05);
    g_autoptr(GArray) creep = stretches_in(spiky, 50, 10, 0.01);
    false_alarms += (flat->len > 1) + (spiked->len > 1);
    for (guint index = 1; index < step->len; index++)
      steps += abs((int)g_array_index(step, Stretch, index).start - 120) <= 2;
    creeps += fabs(g_array_index(creep, Stretch, creep->len - 1).level -
                   g_array_index(creep, Stretch, 0).level - 0.1) < 0.025;
  }
  assert_in_range(false_alarms, 0, 2 * SERIES / 20);
  assert_in_range(steps, SERIES * 95 / 100, SERIES);
  assert_in_range(creeps, SERIES * 95 / 100, SERIES);
}

static void a_burst_is_no_step(void **state) {
  enum { START = 50, LENGTH = 4 };
  double values[COMMITS];
  for (int index = 0; index < COMMITS; index++)
    values[index] = calm(0) + (index >= START && index < START + LENGTH ? 0.3 : 0);
  g_autoptr(GArray) stretches = find_stretches(values, COMMITS, alpha, margin / 4);
  assert_int_equal(stretches->len, 1);
}

static int seed(void **state) {
  generator = g_rand_new_with_seed(1);
  return 0;
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test_setup(intervals_cover_at_every_look, seed),
      cmocka_unit_test(the_bound_holds_exactly),
      cmocka_unit_test_setup(early_verdicts_are_right, seed),
      cmocka_unit_test_setup(a_campaign_shares_its_false_alarms, seed),
      cmocka_unit_test(too_few_values_give_no_verdict),
      cmocka_unit_test_setup(warmup_is_found, seed),
      cmocka_unit_test_setup(history_finds_steps_and_nothing_else, seed),
      cmocka_unit_test_setup(a_burst_is_no_step, seed),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
