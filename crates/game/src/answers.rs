//! Answers to the page's queries.

use hanoi_core::{Puzzle, Rules};

use crate::{
    activity::Activities,
    class::{
        assignment::Assignment,
        marking::{self, Class},
        sheets,
    },
    jobs::{
        cards,
        question::{Asked, Question, Reply, Topic},
    },
    learn::{bookmark::Bookmark, facts, map},
    link::Link,
    profile::{Profile, listing, streak},
    protocol::{Answer, Destination, Preset, Query, Refusal, Unplayable, named_rules},
};

fn destination(text: &str) -> Result<Destination, Refusal> {
    let link = Link::read(text)?;
    if link.has(Bookmark::KEY) {
        return Bookmark::read(&link).map(|_| Destination::Lesson);
    }
    if link.has(Assignment::KEY) {
        return Ok(Destination::Assignment { brief: Assignment::read(&link)?.brief()? });
    }
    Ok(Destination::Play)
}

pub(crate) fn reply(query: Query, activities: &Activities, profile: &Profile) -> Reply {
    let (board, records) = (activities.open(), profile.records());
    let standing = |puzzle| listing::standing(records, puzzle);
    let classes = || marking::classes(&profile.classroom().hand_ins);
    let mapped = Some(board.puzzle()).filter(|_| board.policy().map);
    Reply::Ready(match query {
        Query::History { skip, take } => {
            let steps = activities.play().timeline().current().steps();
            Answer::History { skip, moves: steps.skip(skip as usize).take(take.into()).collect() }
        }
        Query::Records => listing::bests(profile.archive()),
        Query::Games { only, skip, take } => listing::games(records, only, skip, take),
        Query::Facts => Answer::Facts { facts: facts::facts() },
        Query::Temple { amount, unit, seconds } => Answer::Temple {
            temple: facts::temple(profile.notation().read(&amount), unit, seconds),
        },
        Query::Map => Answer::Map { map: mapped.and_then(map::map) },
        Query::Trail => Answer::Trail {
            trail: mapped.and_then(|puzzle| map::trail(puzzle, board.moves_made())),
        },
        Query::Presets => {
            let preset = |(_, rules): (_, Rules)| {
                Some(Preset { variant: rules.into(), offer: board.tower(rules)?.offer()? })
            };
            Answer::Presets { presets: named_rules().into_iter().filter_map(preset).collect() }
        }
        Query::Puzzles { day } => cards::catalogue(day, standing),
        Query::Daily { day } => {
            Answer::Daily { daily: streak::standing(records, day, streak::best_of(records, day)) }
        }
        Query::Offer { rules } => match Rules::try_from(&rules).ok().and_then(|it| board.tower(it))
        {
            Some(tower) => return Topic::Offer(tower).into(),
            None => Answer::Offer { offer: None },
        },
        Query::Code { code } => {
            return Topic::Code(code.parse().map(standing).map_err(Unplayable::from)).into();
        }
        Query::Draft { draft } => {
            return Topic::Draft(Puzzle::try_from(draft).map(standing)).into();
        }
        Query::Link { text } => Answer::Link {
            destination: destination(&text).unwrap_or_else(|why| Destination::Nowhere { why }),
        },
        Query::Class => Answer::Class { tables: classes().iter().map(Class::table).collect() },
        Query::Sheet { link, by_event } => {
            let sheet = if by_event { sheets::by_event } else { sheets::by_pupil };
            Answer::Sheet { csv: classes().iter().find(|class| class.link() == link).map(sheet) }
        }
        Query::Works => {
            Answer::Works { works: profile.classroom().works.iter().map(|it| it.row()).collect() }
        }
        Query::HandIn => Answer::HandIn { line: activities.hand_in() },
        Query::Check { text, code } => return Reply::Deep(Question(Asked::Checker { text, code })),
        Query::Mark { name, list, reading } => {
            return Reply::Deep(Question(Asked::Marker { name, list, reading }));
        }
        Query::Review { take } => match activities.play().review() {
            Some(review) => return Topic::Findings(review.clone(), take).into(),
            None => Answer::Review { findings: None },
        },
    })
}
