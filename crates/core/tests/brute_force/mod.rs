//! A breadth-first search over written positions. It shares no code with the solvers.

use std::collections::{HashMap, VecDeque};

/// The distance to `goal` from every position that can reach it. `moves` is like `["AB", "BC"]`.
pub fn distances_to(goal: &str, moves: &[&str]) -> HashMap<String, u128> {
    let mut distances = HashMap::from([(goal.to_owned(), 0)]);
    let mut queue = VecDeque::from([goal.to_owned()]);
    while let Some(position) = queue.pop_front() {
        for pair in moves {
            let (from, to) = pair.split_at(1);
            let Some(disc) = position.find(to) else { continue };
            if position[..disc].contains(from) {
                continue;
            }
            let earlier = position.replacen(to, from, 1);
            if !distances.contains_key(&earlier) {
                distances.insert(earlier.clone(), distances[&position] + 1);
                queue.push_back(earlier);
            }
        }
    }
    distances
}
