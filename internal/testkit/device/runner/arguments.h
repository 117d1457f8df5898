// How the runner takes its arguments. It is started as
//
//   RUNNER MODULE ENTRY GROUPS_X GROUPS_Y GROUPS_Z THREADS_X THREADS_Y THREADS_Z ARGUMENT...
//
// An argument is "=N" for the integer N, "@I" for the address of argument I, or else the path of
// a file that holds a buffer, to which the buffer is written back.

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MODULE = 1, ENTRY = 2, GROUPS = 3, THREADS = 6, FIRST_ARGUMENT = 9, MAX_ARGUMENTS = 16 };

static void require(int holds, const char *what) {
  if (!holds) {
    fprintf(stderr, "failed: %s\n", what);
    exit(1);
  }
}

static void *load(const char *path, size_t *size) {
  FILE *file = fopen(path, "rb");
  require(file && fseek(file, 0, SEEK_END) == 0, path);
  *size = ftell(file);
  rewind(file);
  void *data = aligned_alloc(128, (*size / 128 + 1) * 128);
  require(data && fread(data, 1, *size, file) == *size, path);
  fclose(file);
  return data;
}

static void save(const char *path, const void *data, size_t size) {
  FILE *file = fopen(path, "wb");
  require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0, path);
}

static int is_file(const char *argument) { return argument[0] != '=' && argument[0] != '@'; }
