// A plain breadth-first search. `breadth-first POS` writes the distance from a four-peg position
// of up to 14 discs to the tower on D. It has two bits a disc, and stops as soon as it knows.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
  if (argc != 2) return 2;
  int discs = strlen(argv[1]);
  uint32_t positions = 1u << 2 * discs, start = 0, goal = positions - 1;
  for (int disc = 0; disc < discs; disc++) start |= (uint32_t)(argv[1][disc] - 'A') << 2 * disc;

  // A distance is stored plus one, so that zero means unseen. The queue is a ring with room to
  // spare for two levels.
  uint32_t ring = positions / 4, head = 0, tail = 0;
  uint8_t *distance = calloc(positions, 1);
  uint32_t *queue = malloc(ring * sizeof *queue);
  if (!distance || !queue) return 2;
  distance[goal] = 1;
  queue[tail++] = goal;

  while (!distance[start]) {
    uint32_t here = queue[head++ & (ring - 1)];
    int top[4] = {discs, discs, discs, discs};
    for (int disc = discs - 1; disc >= 0; disc--) top[here >> 2 * disc & 3] = disc;
    for (uint32_t from = 0; from < 4; from++) {
      for (uint32_t to = 0; to < 4; to++) {
        if (top[from] >= top[to]) continue;
        uint32_t next = here ^ (from ^ to) << 2 * top[from];
        if (distance[next]) continue;
        distance[next] = distance[here] + 1;
        queue[tail++ & (ring - 1)] = next;
      }
    }
  }
  printf("%d\n", distance[start] - 1);
}
