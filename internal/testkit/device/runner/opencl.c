// Runs an OpenCL kernel that is linked in under the name `kernel`: one workgroup at a time, with a
// thread for each of its work-items.

#include "arguments.h"
#include <pthread.h>

// The caller removes the arguments, so a kernel may take fewer.
typedef int64_t Word;
void kernel(Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word, Word);

enum { MAX_THREADS = 1024 };

static Word a[MAX_ARGUMENTS];
static size_t groups[3], threads[3], group;
static _Thread_local size_t thread;
static pthread_barrier_t meeting;

static size_t coordinate(size_t n, const size_t *sizes, unsigned axis) {
  for (unsigned d = 0; d < axis; d++)
    n /= sizes[d];
  return n % sizes[axis];
}

// OpenCL's built-in functions, under their mangled names.
size_t _Z14get_num_groupsj(unsigned axis) { return groups[axis]; }
size_t _Z14get_local_sizej(unsigned axis) { return threads[axis]; }
size_t _Z12get_group_idj(unsigned axis) { return coordinate(group, groups, axis); }
size_t _Z12get_local_idj(unsigned axis) { return coordinate(thread, threads, axis); }
size_t _Z13get_global_idj(unsigned axis) { return _Z12get_group_idj(axis) * threads[axis] + _Z12get_local_idj(axis); }
void _Z7barrierj(unsigned fences) { pthread_barrier_wait(&meeting); }

#include "group.h"

static void *work(void *number) {
  thread = (size_t)number;
  kernel(a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7], a[8], a[9], a[10], a[11], a[12], a[13], a[14], a[15]);
  return NULL;
}

int main(int argc, char **argv) {
  int count = argc - FIRST_ARGUMENT;
  require(count >= 0 && count <= MAX_ARGUMENTS, "the number of arguments");
  char **arguments = argv + FIRST_ARGUMENT;
  size_t sizes[MAX_ARGUMENTS];
  for (int i = 0; i < count; i++) {
    if (is_file(arguments[i]))
      a[i] = (Word)load(arguments[i], &sizes[i]);
    else
      a[i] = arguments[i][0] == '@' ? a[atoi(arguments[i] + 1)] : atoll(arguments[i] + 1);
  }
  for (int d = 0; d < 3; d++) {
    groups[d] = atoi(argv[GROUPS + d]);
    threads[d] = atoi(argv[THREADS + d]);
  }

  width = threads[0] * threads[1] * threads[2];
  require(width <= MAX_THREADS && pthread_barrier_init(&meeting, NULL, width) == 0, "the number of threads");
  for (thread = 0; thread < width; thread += LANES)
    require(pthread_barrier_init(sub_group().meeting, NULL, sub_group().count) == 0, "starting a sub-group");
  for (group = 0; group < groups[0] * groups[1] * groups[2]; group++) {
    pthread_t running[MAX_THREADS];
    for (size_t i = 0; i < width; i++)
      require(pthread_create(&running[i], NULL, work, (void *)i) == 0, "starting a thread");
    for (size_t i = 0; i < width; i++)
      pthread_join(running[i], NULL);
  }
  for (int i = 0; i < count; i++)
    if (is_file(arguments[i]))
      save(arguments[i], (void *)a[i], sizes[i]);
}
