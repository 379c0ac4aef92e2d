use hanoi_core::{InputError, Peg, Rules};

#[test]
fn rules_go_by_name_where_they_have_one() {
    for (pegs, text, shown) in [
        (3, "AB,AC,BA,BC,CA,CB", "classic"),
        (3, " ca, a b ,BC", "cyclic"),
        (3, "AC,CB,BA", "anticyclic"),
        (3, "Anti Cyclic", "anticyclic"),
        (3, "CB,AB,AB", "AB,CB"),
        (4, "AB,BC,CA", "AB,BC,CA"),
        (4, "AB,BC,CD,DA", "cyclic"),
        (4, "AD,DC,CB,BA", "anticyclic"),
        (4, "AB,BA,BC,CB,CD,DC", "adjacent"),
    ] {
        assert_eq!(Rules::parse(pegs, text).unwrap().to_string(), shown);
    }
    assert_eq!(Rules::parse(4, "classic"), Ok(Rules::REVES));
}

#[test]
fn bad_rules_name_their_cause() {
    for (pegs, text, cause) in [
        (5, "classic", InputError::PegCount(5)),
        (0, "AB", InputError::PegCount(0)),
        (3, "AB,AD", InputError::MissingPeg(Peg::D)),
        (3, "AB,BB", InputError::SamePeg(Peg::B)),
        (3, "Aé", InputError::NotAPeg('é')),
        (3, "AB,,BC", InputError::UnknownRules("AB,,BC".into())),
        (3, "cycle", InputError::UnknownRules("cycle".into())),
    ] {
        assert_eq!(Rules::parse(pegs, text), Err(cause));
    }
}
