// `measure PROGRAM ARGS...` runs a program, then writes its milliseconds and peak kilobytes to
// stderr. Node would add its own cost of spawning, which is as large as the quickest runs.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double milliseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
  if (argc < 2) return 2;
  double began = milliseconds();
  if (fork() == 0) {
    execv(argv[1], argv + 1);
    _exit(127);
  }
  int status;
  struct rusage usage;
  if (wait3(&status, 0, &usage) < 0) return 2;
  fprintf(stderr, "%f %ld\n", milliseconds() - began, usage.ru_maxrss);
  return status != 0;
}
