// Runs a command and prints its CPU time in microseconds and its peak memory in kilobytes. The command's own output
// goes to stderr.
//
// Linux counts the memory that a process had before `exec` in its peak, so a child of the benchmark, which has loaded
// two compilers, would seem as large as the benchmark. A child of this program starts from almost nothing.

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

int main(int argc, char** argv) {
  if (argc < 2) {
    std::fputs("usage: measure-process PROGRAM [ARGUMENT...]\n", stderr);
    return 2;
  }
  const pid_t child = fork();
  if (child == 0) {
    dup2(STDERR_FILENO, STDOUT_FILENO);
    execv(argv[1], argv + 1);
    std::perror(argv[1]);
    _exit(1);
  }

  int status = 0;
  rusage usage{};
  if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
    std::perror("measure-process");
    return 1;
  }
  if (WIFSIGNALED(status)) std::fprintf(stderr, "ended by signal %d\n", WTERMSIG(status));
  const long seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
  std::printf("%ld %ld\n", seconds * 1'000'000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec, usage.ru_maxrss);
  return status == 0 ? 0 : 1;
}
