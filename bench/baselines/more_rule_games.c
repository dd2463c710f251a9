/* The games of bench/more_rule_games/, in the manner of rule_games.c, and with the same output.
 * usage: more_rule_games NAME */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum {
    LAMPS = 21,
    GAMESUM = 700,
    FINANCIERS = 4000,
    DROP_W = 5,
    DROP_H = 4,
    CLOBBER_H = 4,
    CLOBBER_W = 5,
    SLIDE_H = 4,
    SLIDE_W = 4,
    PITS = 4,
    SEEDS = 2,
    TRAIL = 70,
    NOTHREE = 31,
    LETTERS = 9999
};

typedef uint64_t u64;
typedef unsigned __int128 u128;
enum { WORST = -1000000000 };

static int most(int a, int b) {
    return a > b ? a : b;
}

/* One open-addressing memo for the searches. A key is never 0; an empty slot has key 0. */
enum { SLOTS = 1 << 23 };
static int bits = 22; /* so many of a hash are used */
static u64 keys[SLOTS];
static short values[SLOTS];

static int slot(u64 key) {
    int i = key * 0x9E3779B97F4A7C15u >> (64 - bits);
    while (keys[i] && keys[i] != key) i = (i + 1) % SLOTS;
    return i;
}

static int keep(u64 key, int value) {
    int i = slot(key);
    keys[i] = key;
    return values[i] = value;
}

static int lamps(void) {
    static int lead[1 << LAMPS];
    for (int lit = 1; lit < 1 << LAMPS; lit++) {
        int best = WORST;
        for (int i = 0; i < LAMPS; i++)
            for (int k = 1; k <= 3; k++) {
                int run = ((1 << k) - 1) << i;
                if ((lit & run) != run) break;
                best = most(best, i % 4 + k - lead[lit ^ run ^ (1 << i >> 1)]);
            }
        lead[lit] = best;
    }
    return lead[(1 << LAMPS) - 1];
}

static int gamesum(void) {
    enum { N = GAMESUM };
    static int sums[N + 1], lead[N + 1][N + 1];
    for (int i = 1; i <= N; i++) sums[i] = sums[i - 1] + (i * i * 31 + i * 17) % 201 - 100;
    for (int length = 1; length <= N; length++)
        for (int l = 0, r = length; r <= N; l++, r++) {
            int best = WORST;
            for (int k = 1; k <= length; k++)
                best = most(best, most(sums[l + k] - sums[l] - lead[l + k][r],
                                       sums[r] - sums[r - k] - lead[l][r - k]));
            lead[l][r] = best;
        }
    return lead[0][N];
}

/* Igor is to move; l papers have gone from the left, and l + d from the right. */
static int paper_sums[FINANCIERS + 1], paper_lead[FINANCIERS / 2 + 1][92][92];
static char paper_known[FINANCIERS / 2 + 1][92][92];

static int igor(int l, int d, int k) {
    int r = FINANCIERS - l - d;
    if (r - l < k) return 0;
    if (paper_known[l][d][k]) return paper_lead[l][d][k];
    int best = WORST;
    for (int a = k; a <= k + 1 && a <= r - l; a++) {
        int reply = a <= r - l - a ? WORST : 0;
        for (int b = a; b <= a + 1 && b <= r - l - a; b++)
            reply = most(reply, paper_sums[r] - paper_sums[r - b] - igor(l + a, d + b - a, b));
        best = most(best, paper_sums[l + a] - paper_sums[l] - reply);
    }
    paper_known[l][d][k] = 1;
    return paper_lead[l][d][k] = best;
}

static int financiers(void) {
    for (int i = 1; i <= FINANCIERS; i++)
        paper_sums[i] = paper_sums[i - 1] + (i * i * 7 + i * 13) % 2001 - 1000;
    return igor(0, 0, 1);
}

/* Bitboards, with a spare bit on top of each column. */
static int has_four(u64 discs) {
    static const int steps[] = {1, DROP_H, DROP_H + 1, DROP_H + 2};
    for (int i = 0; i < 4; i++) {
        u64 pairs = discs & discs >> steps[i];
        if (pairs & pairs >> 2 * steps[i]) return 1;
    }
    return 0;
}

static int drop_from(u64 mine, u64 all) {
    if (__builtin_popcountll(all) == DROP_W * DROP_H) return 0;
    u64 key = mine + all + 1;
    int at = slot(key), best = -1;
    if (keys[at]) return values[at];
    for (int c = 0; c < DROP_W && best < 1; c++) {
        u64 bottom = 1ull << c * (DROP_H + 1);
        if (all & bottom << (DROP_H - 1)) continue;
        u64 disc = (all + bottom) & ~all;
        best = has_four(mine | disc) ? 1 : most(best, -drop_from(all ^ mine, all | disc));
    }
    return keep(key, best);
}

static int drop(void) {
    return drop_from(0, 0);
}

static const int dr[] = {-1, 0, 0, 1}, dc[] = {0, -1, 1, 0};

static void find_neighbours(unsigned *near, int height, int width) {
    for (int i = 0; i < height * width; i++)
        for (int d = 0; d < 4; d++) {
            int r = i / width + dr[d], c = i % width + dc[d];
            if (r >= 0 && r < height && c >= 0 && c < width) near[i] |= 1u << (r * width + c);
        }
}

static unsigned clobber_near[CLOBBER_H * CLOBBER_W];

/* With `counts` set, it counts all the winning moves. */
static int clobber_wins(unsigned mine, unsigned yours, int counts) {
    u64 key = (u64)mine << 32 | yours;
    int at = slot(key), wins = 0;
    if (keys[at]) return values[at];
    for (unsigned from = mine; from; from &= from - 1)
        for (unsigned to = clobber_near[__builtin_ctz(from)] & yours; to; to &= to - 1) {
            wins += !clobber_wins(yours ^ (to & -to), mine ^ (from & -from) ^ (to & -to), 0);
            if (wins && !counts) return keep(key, 1);
        }
    return keep(key, wins);
}

static int clobber(void) {
    unsigned stones[2] = {0};
    bits = 23;
    find_neighbours(clobber_near, CLOBBER_H, CLOBBER_W);
    for (int i = 0; i < CLOBBER_H * CLOBBER_W; i++)
        stones[(i / CLOBBER_W + i % CLOBBER_W) % 2] |= 1u << i;
    return clobber_wins(stones[0], stones[1], 1);
}

/* Retrograde analysis over (the mover's men, the other's men). */
static int slide(void) {
    enum { H = SLIDE_H, W = SLIDE_W, N = H * W, SETS = N * (N - 1) * (N - 2) * (N - 3) / 24 };
    static unsigned near[N], men[SETS];
    static int rank[1 << N], queue[SETS * SETS];
    static signed char won[SETS], result[SETS][SETS], left[SETS][SETS];
    int count = 0, tail = 0;
    find_neighbours(near, H, W);
    for (unsigned m = 0; m < 1u << N; m++)
        if (__builtin_popcount(m) == 4) men[rank[m] = count++] = m;
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++) {
            if (r + 1 < H && c + 1 < W) won[rank[(3 | 3 << W) << (r * W + c)]] = 1;
            for (int y = 0; y <= 1; y++)
                for (int x = y ? -1 : 1; x <= 1; x++) {
                    if (r + 3 * y >= H || c + 3 * x < 0 || c + 3 * x >= W) continue;
                    unsigned line = 0;
                    for (int k = 0; k < 4; k++) line |= 1u << ((r + k * y) * W + c + k * x);
                    won[rank[line]] = 1;
                }
        }
    for (int a = 0; a < SETS; a++)
        for (int b = 0; b < SETS; b++) {
            if (men[a] & men[b] || won[a]) continue;
            for (unsigned m = men[a]; m; m &= m - 1)
                left[a][b] += __builtin_popcount(near[__builtin_ctz(m)] & ~(men[a] | men[b]));
            if (won[b] || !left[a][b]) result[a][b] = -1, queue[tail++] = a * SETS + b;
        }
    for (int head = 0; head < tail; head++) {
        int a = queue[head] / SETS, b = queue[head] % SETS;
        for (unsigned m = men[b]; m; m &= m - 1)
            for (unsigned to = near[__builtin_ctz(m)] & ~(men[a] | men[b]); to; to &= to - 1) {
                int was = rank[men[b] ^ (m & -m) ^ (to & -to)];
                if (won[was] || result[was][a]) continue;
                if (result[a][b] < 0 || --left[was][a] == 0)
                    result[was][a] = -result[a][b], queue[tail++] = was * SETS + a;
            }
    }
    return result[rank[1 | 1 << (W - 1) | 1 << (N - W) | 1 << (N - 1)]]
                 [rank[2 | 1 << (2 * W - 1) | 1 << (N - 2) | 1 << (N - 2 * W)]];
}

/* The mover's pits, the store (0), the other's pits. */
static int kalah_from(const uint8_t *pits) {
    enum { RING = 2 * PITS + 1 };
    u64 key = 0;
    for (int i = 0; i < RING; i++) key = (key << 1 | 1) << pits[i];
    int at = slot(key), best = WORST;
    if (keys[at]) return values[at];
    for (int p = 0; p < PITS; p++) {
        if (!pits[p]) continue;
        uint8_t ring[RING], turned[RING];
        memcpy(ring, pits, RING);
        int last = p, mine = 0, yours = 0;
        ring[p] = 0;
        for (int hand = pits[p]; hand; hand--) ring[last = (last + 1) % RING]++;
        int points = ring[PITS];
        ring[PITS] = turned[PITS] = 0;
        for (int i = 0; i < PITS; i++) {
            mine += turned[PITS + 1 + i] = ring[i];
            yours += turned[i] = ring[PITS + 1 + i];
        }
        if (!mine || !yours)
            points += mine - yours;
        else if (last == PITS)
            points += kalah_from(ring);
        else
            points -= kalah_from(turned);
        best = most(best, points);
    }
    return keep(key, best);
}

static int kalah(void) {
    uint8_t pits[2 * PITS + 1];
    memset(pits, SEEDS, sizeof pits);
    pits[PITS] = 0;
    return kalah_from(pits);
}

/* The key is the visited towns, with the present town in the top 8 bits: up to 120 towns. */
static u128 trail_keys[SLOTS];
static int roads[TRAIL + 1][2];

static int trail_slot(u128 key) {
    int i =
        ((u64)key ^ (u64)(key >> 64) * 0xC2B2AE3D27D4EB4Fu) * 0x9E3779B97F4A7C15u >> (64 - bits);
    while (trail_keys[i] && trail_keys[i] != key) i = (i + 1) % SLOTS;
    return i;
}

static int trail_wins(int town, u128 visited) {
    u128 key = visited | (u128)town << 120;
    int at = trail_slot(key), wins = 0;
    if (trail_keys[at]) return values[at];
    for (int i = 0; i < 2 && !wins; i++) {
        u128 next = (u128)1 << (roads[town][i] - 1);
        wins = !(visited & next) && !trail_wins(roads[town][i], visited | next);
    }
    trail_keys[at = trail_slot(key)] = key;
    return values[at] = wins;
}

static int trail(void) {
    for (int v = 1; v <= TRAIL; v++) {
        roads[v][0] = v % TRAIL + 1;
        roads[v][1] = (v * 7 + 3) % TRAIL + 1;
    }
    return trail_wins(1, 1) ? 1 : -1;
}

static int nothree_wins(u64 picked) {
    int at = slot(picked | 1);
    if (keys[at]) return values[at];
    for (int x = 1; x <= NOTHREE; x++) {
        int bad = picked >> x & 1;
        for (u64 rest = picked; rest && !bad; rest &= rest - 1) {
            int a = __builtin_ctzll(rest), p = 2 * a - x, q = 2 * x - a;
            bad = (p > 0 && p <= NOTHREE && picked >> p & 1) ||
                  (q > 0 && q <= NOTHREE && picked >> q & 1);
        }
        if (!bad && !nothree_wins(picked | 1ull << x)) return keep(picked | 1, 1);
    }
    return keep(picked | 1, 0);
}

static int nothree(void) {
    return nothree_wins(0) ? 1 : -1;
}

static uint8_t word[LETTERS];

static int letters_value(int l, int r) {
    if (l == r) return 0;
    u64 key = (u64)l << 32 | r;
    int at = slot(key);
    if (keys[at]) return values[at];
    int from[26], total[26] = {0}, seen = 0;
    for (int c = 0; c < 26; c++) from[c] = l;
    for (int i = l; i < r; i++) {
        int c = word[i];
        total[c] ^= letters_value(from[c], i);
        from[c] = i + 1;
    }
    for (int c = 0; c < 26; c++)
        if (from[c] > l) seen |= 1 << (total[c] ^ letters_value(from[c], r));
    return keep(key, __builtin_ctz(~seen));
}

static int letters(void) {
    for (long long i = 1; i <= LETTERS; i++) word[i - 1] = (i * i * i + 7 * i) % 1000003 % 26;
    return letters_value(0, LETTERS) ? 1 : -1;
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int (*solve)(void);
    } games[] = {{"lamps", lamps},    {"gamesum", gamesum}, {"financiers", financiers},
                 {"drop", drop},      {"clobber", clobber}, {"slide", slide},
                 {"kalah", kalah},    {"trail", trail},     {"nothree", nothree},
                 {"letters", letters}};
    for (size_t i = 0; argc == 2 && i < sizeof games / sizeof *games; i++)
        if (strcmp(argv[1], games[i].name) == 0) return printf("%d\n", games[i].solve()) < 0;
    return 2;
}
