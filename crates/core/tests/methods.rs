use hanoi_core::{Method, MethodError, Peg, Position, Puzzle, Rules};

#[test]
fn the_four_methods_give_one_sequence_between_any_two_pegs() {
    let pegs = Rules::CLASSIC.pegs();
    for discs in (1..=12).chain([63, 64]) {
        for (&from, &to) in
            pegs.iter().flat_map(|a| pegs.iter().map(move |b| (a, b))).filter(|(a, b)| a != b)
        {
            let [start, goal] = [from, to].map(|peg| Position::tower(discs, peg).unwrap());
            let solution = Puzzle::new(Rules::CLASSIC, start, goal).unwrap().solve().unwrap();
            for method in Method::ALL {
                let moves = method.moves(&solution).unwrap().take(5_000);
                assert!(
                    moves.eq(solution.moves().take(5_000)),
                    "{method:?}, {discs} discs, {from} to {to}"
                );
            }
        }
    }
}

#[test]
fn a_method_that_does_not_apply_says_why() {
    let towers = |pegs, rules| Puzzle::towers(Rules::parse(pegs, rules).unwrap(), 3).unwrap();
    let scattered =
        Puzzle::new(Rules::CLASSIC, "ABA".parse().unwrap(), Position::tower(3, Peg::C).unwrap());
    assert_eq!(Method::Recursive.check(&towers(3, "cyclic")), Ok(()));
    assert_eq!(Method::Recursive.check(&towers(4, "classic")), Ok(()));
    assert_eq!(Method::Recursive.check(&towers(4, "cyclic")), Err(MethodError::NoRecursion));
    assert_eq!(Method::Parity.check(&towers(3, "cyclic")), Err(MethodError::NotClassic));
    assert_eq!(Method::Pairs.check(&towers(4, "classic")), Err(MethodError::NotClassic));
    assert_eq!(Method::Binary.check(&scattered.unwrap()), Err(MethodError::NotTowers));
}
