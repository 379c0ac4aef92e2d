// The textbook program. `recursive N` writes what `hanoi solve --discs N --format short` does.
#include <stdio.h>
#include <stdlib.h>

static void carry(int discs, char from, char to, char spare) {
  if (discs == 0) return;
  carry(discs - 1, from, spare, to);
  putchar_unlocked(from);
  putchar_unlocked(to);
  putchar_unlocked('\n');
  carry(discs - 1, spare, to, from);
}

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  carry(atoi(argv[1]), 'A', 'C', 'B');
}
