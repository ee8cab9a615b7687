// The student's work on points and lines, and its gradient, for a machine without a GPU.
// It is what `Student.judge` does, without the tensors in between. POINT and LINE are the shape.

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { POINTS = 225, LINES = 88, PATTERNS = 1653 };

#define EACH(number, count) for (int number = 0; number < (count); number++)
// Channels never depend on each other, so the compiler may do many at once.
#define CHANNELS(count) _Pragma("GCC ivdep") EACH(c, count)

typedef struct {
    float own[POINT], sends[LINE], hears[LINE], sends_along[LINE], hears_along[LINE];
} Code;
typedef struct {
    float own[POINT], lines[LINE], heard[LINE];
} Pools;
typedef struct {
    float own[POINT], heard[LINE];
} Vectors;
typedef float Lines[LINES][LINE];

// Arrays by position, but for `codes` and `starts`, which are by rule.
typedef struct {
    int64_t count;
    const int64_t *rules, (*patterns)[POINTS][4], (*through)[4];
    const bool (*is_near)[POINTS], (*is_move)[POINTS];
    const Code (*codes)[PATTERNS];
    const Lines *starts;
    Lines *lines;
} Batch;

static inline float relu(float sum) { return sum > 0 ? sum : 0; }

#define CODE(line) batch->codes[batch->rules[index]][batch->patterns[index][point][line]]
#define SUM(field) (CODE(0).field + CODE(1).field + CODE(2).field + CODE(3).field)
#define IS_EMPTY (batch->patterns[index][point][0] < PATTERNS)

__attribute__((always_inline)) static inline void hear(const Batch *batch, int index, int point, float *restrict heard) {
    CHANNELS(LINE) heard[c] = SUM(hears[c]);
    EACH(line, 4) {
        const float *vector = batch->lines[index][batch->through[point][line]];
        CHANNELS(LINE) heard[c] += vector[c] * CODE(line).hears_along[c];
    }
    CHANNELS(LINE) heard[c] = relu(heard[c]);
}

__attribute__((always_inline)) static inline Vectors vectors(const Batch *batch, int index, int point) {
    Vectors vectors;
    CHANNELS(POINT) vectors.own[c] = relu(SUM(own[c]));
    hear(batch, index, point, vectors.heard);
    return vectors;
}

void pool(const Batch *batch, Pools *all_pools) {
    EACH(index, batch->count) {
        Pools pools = {0};
        Lines lines;
        float sends[LINE], heard[LINE];
        memcpy(lines, batch->starts[batch->rules[index]], sizeof lines);
        EACH(point, POINTS) if (IS_EMPTY) {
            CHANNELS(POINT) pools.own[c] += relu(SUM(own[c]));
            CHANNELS(LINE) sends[c] = SUM(sends[c]);
            EACH(line, 4) CHANNELS(LINE) {
                lines[batch->through[point][line]][c] += relu(sends[c] + CODE(line).sends_along[c]) / 2;
            }
        }
        EACH(line, LINES) CHANNELS(LINE) pools.lines[c] += lines[line][c] = relu(lines[line][c]);
        memcpy(batch->lines[index], lines, sizeof lines);
        EACH(point, POINTS) if (batch->is_near[index][point]) {
            hear(batch, index, point, heard);
            CHANNELS(LINE) pools.heard[c] += heard[c];
        }
        all_pools[index] = pools;
    }
}

void score(const Batch *batch, const Vectors *wanted, float (*products)[POINTS]) {
    EACH(index, batch->count) EACH(point, POINTS) if (batch->is_move[index][point]) {
        Vectors has = vectors(batch, index, point);
        float product = 0;
        CHANNELS(POINT) product += has.own[c] * wanted[index].own[c];
        CHANNELS(LINE) product += has.heard[c] * wanted[index].heard[c];
        products[index][point] = product;
    }
}

// From here on, `d_x` is the loss's gradient with respect to `x`.

void score_backward(const Batch *batch, const float (*d_products)[POINTS], Vectors *d_wanted) {
    EACH(index, batch->count) {
        Vectors sum = {0};
        EACH(point, POINTS) if (batch->is_move[index][point]) {
            Vectors has = vectors(batch, index, point);
            CHANNELS(POINT) sum.own[c] += has.own[c] * d_products[index][point];
            CHANNELS(LINE) sum.heard[c] += has.heard[c] * d_products[index][point];
        }
        d_wanted[index] = sum;
    }
}

#define D_CODE(line) d_codes[batch->rules[index]][batch->patterns[index][point][line]]

// The codes' gradient, through both the pools and the products.
void pool_backward(const Batch *batch, const Pools *restrict d_pools, const Vectors *restrict wanted,
                   const float (*restrict d_products)[POINTS], Code (*restrict d_codes)[PATTERNS],
                   Lines *restrict d_starts) {
    EACH(index, batch->count) {
        Lines d_lines = {0};
        float heard[LINE], d_heard[LINE], d_own[POINT], sends[LINE], d_message[LINE];
        EACH(point, POINTS) if (batch->is_near[index][point] || batch->is_move[index][point]) {
            float is_near = batch->is_near[index][point], d_product = d_products[index][point];
            hear(batch, index, point, heard);
            CHANNELS(LINE) {
                float gradient = is_near * d_pools[index].heard[c] + d_product * wanted[index].heard[c];
                d_heard[c] = heard[c] > 0 ? gradient : 0;
            }
            EACH(line, 4) CHANNELS(LINE) {
                D_CODE(line).hears[c] += d_heard[c];
                D_CODE(line).hears_along[c] += d_heard[c] * batch->lines[index][batch->through[point][line]][c];
                d_lines[batch->through[point][line]][c] += d_heard[c] * CODE(line).hears_along[c];
            }
        }
        EACH(line, LINES) CHANNELS(LINE) {
            float gradient = d_lines[line][c] + d_pools[index].lines[c];
            d_lines[line][c] = batch->lines[index][line][c] > 0 ? gradient : 0;
            d_starts[batch->rules[index]][line][c] += d_lines[line][c];
        }
        EACH(point, POINTS) if (IS_EMPTY) {
            float d_sends[LINE] = {0};
            CHANNELS(POINT) {
                float gradient = d_pools[index].own[c] + d_products[index][point] * wanted[index].own[c];
                d_own[c] = SUM(own[c]) > 0 ? gradient : 0;
            }
            CHANNELS(LINE) sends[c] = SUM(sends[c]);
            EACH(line, 4) {
                const float *d_line = d_lines[batch->through[point][line]];
                CHANNELS(LINE) d_message[c] = d_line[c] / 2;
                CHANNELS(LINE) d_message[c] = sends[c] + CODE(line).sends_along[c] > 0 ? d_message[c] : 0;
                CHANNELS(LINE) D_CODE(line).sends_along[c] += d_message[c];
                CHANNELS(LINE) d_sends[c] += d_message[c];
            }
            EACH(line, 4) {
                CHANNELS(POINT) D_CODE(line).own[c] += d_own[c];
                CHANNELS(LINE) D_CODE(line).sends[c] += d_sends[c];
            }
        }
    }
}
