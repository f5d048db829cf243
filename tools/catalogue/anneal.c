/* Simulated annealing over the seats of base rounds that a symmetry group develops into a rotation.
 * Pairs and players are counted by orbit. With the trivial group it is plain annealing. annealer.py fills in Job. */
#include <math.h>
#include <stdint.h>
#include <string.h>

#define PLAYERS 64
#define ROUNDS 40
#define SPAN 128 /* a pair's tally is partnered * SPAN + opposed */
#define DRAWS 1024

typedef struct {
    int players, rounds, pair_orbits, player_orbits, order, stages;
    int partner_weight, opponent_weight, mate_weight, bye_weight;
    int *pair_orbit, *pair_size, *tally; /* orbit 0 is a player with themselves, and has size 0 */
    int *player_orbit, *player_size, *fixed_byes, *fewest_byes, *most_byes;
    int *slots, *slot_count, *seated, *shift_start, *shift_count, *shifts;
    double hot, cold;
    int64_t moves, target;
    uint64_t seed;
} Job;

static Job job;
static int cost[SPAN * SPAN], step[PLAYERS * PLAYERS], byes[PLAYERS][ROUNDS], slots[ROUNDS][PLAYERS];
static int64_t rank[SPAN * SPAN], change, rank_change;
static uint64_t state;

static inline uint64_t draw(void) {
    state ^= state << 13, state ^= state >> 7, state ^= state << 17;
    return state * 0x2545F4914F6CDD1DULL;
}

static inline int below(uint64_t bits, int limit) { return (int)((bits & 0xFFF) * limit >> 12); }

static inline void meet(int a, int b, int amount) {
    int orbit = job.pair_orbit[a * PLAYERS + b], was = job.tally[orbit], now = was + amount * step[orbit];
    job.tally[orbit] = now;
    change += job.pair_size[orbit] * (cost[now] - cost[was]);
    rank_change += job.pair_size[orbit] * (rank[now] - rank[was]);
}

static inline int preview(int a, int b, int amount) {
    int orbit = job.pair_orbit[a * PLAYERS + b], was = job.tally[orbit];
    return job.pair_size[orbit] * (cost[was + amount * step[orbit]] - cost[was]);
}

static inline int preview_seat(const int *row, int i, int b) {
    int a = row[i], partner = row[i ^ 2], left = row[i ^ 1], right = row[i ^ 3];
    return preview(a, partner, -SPAN) + preview(a, left, -1) + preview(a, right, -1) + preview(b, partner, SPAN) +
           preview(b, left, 1) + preview(b, right, 1);
}

static int bye_fault(int orbit) {
    int total = job.fixed_byes[orbit], worst = 0;
    for (int r = 0; r < job.rounds; r++) {
        total += byes[orbit][r];
        if (total - job.most_byes[r] > worst) worst = total - job.most_byes[r];
        if (job.fewest_byes[r] - total > worst) worst = job.fewest_byes[r] - total;
    }
    return job.player_size[orbit] * (worst < 8 ? worst : 8);
}

static inline void count_slot(int r, int i, int sign) {
    const int *row = slots[r];
    if (i < job.seated[r]) {
        meet(row[i], row[i ^ 2], sign * SPAN), meet(row[i], row[i ^ 1], sign), meet(row[i], row[i ^ 3], sign);
        return;
    }
    int orbit = job.player_orbit[row[i]], before = bye_fault(orbit);
    byes[orbit][r] += sign * job.order / job.player_size[orbit];
    int64_t worse = bye_fault(orbit) - before;
    change += worse * job.bye_weight;
    rank_change += worse * (1LL << 52);
}

static inline void put(int r, int i, int player) {
    count_slot(r, i, -1);
    slots[r][i] = player;
    count_slot(r, i, 1);
}

static int64_t prepare(void) {
    for (int p = 0; p < SPAN; p++)
        for (int o = 0; o < SPAN; o++) {
            int m = p + o;
            cost[p * SPAN + o] =
                (job.partner_weight * p * (p - 1) + job.opponent_weight * o * (o - 1) + job.mate_weight * m * (m - 1)) / 2;
            rank[p * SPAN + o] = ((int64_t)(p * p) << 36) + ((int64_t)(o * o) << 18) + m * m;
        }
    for (int orbit = 1; orbit < job.pair_orbits; orbit++) step[orbit] = job.order / job.pair_size[orbit];
    memcpy(slots, job.slots, job.rounds * sizeof slots[0]);
    memset(byes, 0, sizeof byes);
    for (int r = 0; r < job.rounds; r++)
        for (int i = 0; i < job.slot_count[r]; i++)
            if (i >= job.seated[r]) count_slot(r, i, 1);
            else
                for (int j = i & ~3; j < i; j++) meet(slots[r][i], slots[r][j], (i ^ j) == 2 ? SPAN : 1);
    int64_t total = 0;
    for (int orbit = 1; orbit < job.pair_orbits; orbit++) total += job.pair_size[orbit] * rank[job.tally[orbit]];
    for (int orbit = 0; orbit < job.player_orbits; orbit++) total += (int64_t)bye_fault(orbit) << 52;
    return total;
}

/* Leaves the best seating found in slots and returns its rank: byes, partners, opponents, table-mates, in that order. */
int64_t anneal(const Job *given) {
    job = *given;
    state = job.seed | 1;
    int64_t now = prepare(), best = now;
    int allowance[DRAWS];
    /* The preview ignores two changed pairs sharing an orbit, which is rare only when orbits are many. */
    int screen = job.order == 1 || job.pair_orbits > 60;
    for (int stage = 0; stage < job.stages && best > job.target; stage++) {
        double heat = job.order * job.hot * pow(job.cold / job.hot, (double)stage / (job.stages - 1));
        for (int k = 0; k < DRAWS; k++) allowance[k] = (int)(-heat * log((k + 0.5) / DRAWS));
        for (int64_t left = job.moves / job.stages; left > 0; left--) {
            uint64_t bits = draw();
            int r = below(bits >> 52, job.rounds), *row = slots[r], count = job.slot_count[r], seated = job.seated[r];
            if (!count) continue;
            int i = below(bits >> 40, count), j = below(bits >> 28, count), a = row[i], b = row[j];
            int allowed = allowance[bits >> 18 & (DRAWS - 1)], to_i = b, to_j = a;
            if (allowed == allowance[0]) allowed -= (int)(heat * log(((draw() >> 40) + 1) / 16777216.0));
            if (job.shift_count[r] > 1) {
                uint64_t more = draw();
                const int *shifts = job.shifts + job.shift_start[r] * PLAYERS;
                to_i = shifts[below(more >> 52, job.shift_count[r]) * PLAYERS + b];
                to_j = shifts[below(more >> 40, job.shift_count[r]) * PLAYERS + a];
            } else if (i == j) continue;
            int apart = i < seated && j < seated && (i ^ j) > 3;
            int sides = apart && (bits >> 10 & 15) == 0;
            if (screen && apart && !sides && preview_seat(row, i, to_i) + preview_seat(row, j, to_j) > allowed) continue;
            change = rank_change = 0;
            int c = row[i ^ 2], d = row[j ^ 2];
            if (sides) put(r, i, b), put(r, j, a), put(r, i ^ 2, d), put(r, j ^ 2, c);
            else put(r, i, to_i), put(r, j, to_j);
            if (change > allowed) {
                if (sides) put(r, j ^ 2, d), put(r, i ^ 2, c);
                put(r, j, b), put(r, i, a);
            } else if ((now += rank_change) < best) {
                best = now;
                memcpy(job.slots, slots, job.rounds * sizeof slots[0]);
                if (best <= job.target) break;
            }
        }
    }
    return best;
}
