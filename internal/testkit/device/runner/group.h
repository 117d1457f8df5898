// OpenCL's functions for work-groups and sub-groups. All work-items of the group must call one together, even where
// OpenCL would let some stay away. A sub-group is LANES consecutive work-items, or those that are left.

#include <string.h>

enum { LANES = 16 };

static size_t width;
static pthread_barrier_t lanes_meeting[MAX_THREADS / LANES];
static uint64_t offered[MAX_THREADS];

typedef struct { size_t first, count; pthread_barrier_t *meeting; } Group;

static Group work_group(void) { return (Group){0, width, &meeting}; }

static Group sub_group(void) {
  size_t first = thread - thread % LANES;
  return (Group){first, width - first < LANES ? width - first : LANES, &lanes_meeting[thread / LANES]};
}

// offer lets the others of the group read a value from `offered`, until each has called done.
static void offer(Group g, const void *value, size_t size) {
  memcpy(&offered[thread], value, size);
  pthread_barrier_wait(g.meeting);
}

static void done(Group g) { pthread_barrier_wait(g.meeting); }

uint32_t _Z22get_sub_group_local_idv(void) { return thread % LANES; }
uint32_t _Z16get_sub_group_idv(void) { return thread / LANES; }
uint32_t _Z18get_num_sub_groupsv(void) { return (width + LANES - 1) / LANES; }
uint32_t _Z22get_max_sub_group_sizev(void) { return LANES; }
size_t _Z19get_local_linear_idv(void) { return thread; }

typedef uint32_t Ballot __attribute__((vector_size(16)));
Ballot _Z16sub_group_balloti(int holds) { return (Ballot){holds ? (1u << sub_group().count) - 1 : 0}; }

#define REDUCE(symbol, T, group, combination)                                                                          \
  T symbol(T x) {                                                                                                      \
    Group g = group();                                                                                                 \
    offer(g, &x, sizeof x);                                                                                            \
    T a, b;                                                                                                            \
    memcpy(&a, &offered[g.first], sizeof a);                                                                           \
    for (size_t i = 1; i < g.count; i++) {                                                                             \
      memcpy(&b, &offered[g.first + i], sizeof b);                                                                     \
      a = combination;                                                                                                 \
    }                                                                                                                  \
    done(g);                                                                                                           \
    return a;                                                                                                          \
  }

#define MOVE(symbol, T, lane)                                                                                          \
  T symbol(T x, uint32_t n) {                                                                                          \
    Group g = sub_group();                                                                                             \
    uint32_t own = thread - g.first;                                                                                   \
    offer(g, &x, sizeof x);                                                                                            \
    memcpy(&x, &offered[g.first + (lane) % LANES], sizeof x);                                                          \
    done(g);                                                                                                           \
    return x;                                                                                                          \
  }

#define CORE(operation, T, code, combination)                                                                          \
  REDUCE(_Z21work_group_reduce_##operation##code, T, work_group, combination)                                          \
  REDUCE(_Z20sub_group_reduce_##operation##code, T, sub_group, combination)

#define NUMBER(T, code)                                                                                                \
  CORE(add, T, code, a + b)                                                                                            \
  CORE(min, T, code, b < a ? b : a)                                                                                    \
  CORE(max, T, code, b > a ? b : a)                                                                                    \
  REDUCE(_Z32sub_group_non_uniform_reduce_mul##code, T, sub_group, a * b)                                              \
  MOVE(_Z17sub_group_shuffle##code##j, T, n)                                                                           \
  MOVE(_Z21sub_group_shuffle_xor##code##j, T, own ^ n)                                                                 \
  MOVE(_Z20sub_group_shuffle_up##code##j, T, own - n)                                                                  \
  MOVE(_Z22sub_group_shuffle_down##code##j, T, own + n)                                                                \
  MOVE(_Z31sub_group_non_uniform_broadcast##code##j, T, n)                                                             \
  MOVE(_Z25sub_group_broadcast_first##code, T, 0)

#define INTEGER(T, code)                                                                                               \
  NUMBER(T, code)                                                                                                      \
  REDUCE(_Z32sub_group_non_uniform_reduce_and##code, T, sub_group, a & b)                                              \
  REDUCE(_Z31sub_group_non_uniform_reduce_or##code, T, sub_group, a | b)                                               \
  REDUCE(_Z32sub_group_non_uniform_reduce_xor##code, T, sub_group, a ^ b)

INTEGER(int32_t, i)
INTEGER(uint32_t, j)
INTEGER(int64_t, l)
INTEGER(uint64_t, m)
NUMBER(float, f)
NUMBER(double, d)
