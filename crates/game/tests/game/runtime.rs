//! Scheduling: when the game writes, wakes and runs a job, alone or beside another tab.

use super::{
    player::{Disk, Player, THREE_DISCS, at},
    records::{bests, games},
    storage::household,
};
use crate::{
    Answer, Effect, FileChange, Files, Input, Reply, Runtime, ShellIntent,
    app::Event,
    board::{BoardEvent, BoardIntent},
    play::PlayIntent,
    refusal::{Refusal, Unplayable},
    review::{ReviewAnswer, ReviewQuery},
    settings::{Setting, SettingsIntent, Theme},
    shell::{Page, Visit},
    storage::Notice,
};

/// What would open after a crash.
fn reopened(tab: &Player) -> Player {
    Player::with_files(tab.files())
}

fn saves_of_the_game(tab: &Player) -> usize {
    tab.written.iter().map(FileChange::name).filter(|&name| name == "game.json").count()
}

#[test]
fn quick_changes_share_a_save_and_an_idle_game_asks_for_nothing() {
    let mut tab = Player::new();
    tab.wait(1_000);
    assert_eq!((tab.alarm, tab.files().len()), (None, 0));
    tab.tap(THREE_DISCS);
    tab.wait(3_000);
    assert_eq!((saves_of_the_game(&tab), tab.alarm, games(&reopened(&tab))), (2, None, vec![7]));
}

#[test]
fn a_crash_forgets_little_of_a_long_think_which_costs_few_writes_and_no_frames() {
    let mut tab = Player::new();
    tab.tap("AC");
    let frames = tab.frames;
    for total in [5_000, 20_000, 3_600_000] {
        tab.wait(total - tab.now);
        let forgotten = total - u64::from(reopened(&tab).board().clock.elapsed_ms);
        assert!(forgotten <= 2_000.max(total / 5), "{forgotten} of {total}");
    }
    assert_eq!((saves_of_the_game(&tab) < 40, tab.frames), (true, frames));
}

#[test]
fn a_sleep_that_the_hosts_clock_counts_is_left_out_of_the_game() {
    for first_news in [Input::Wake, Input::Intent(BoardIntent::PutBack.into())] {
        let mut tab = Player::new();
        tab.tap("AC");
        tab.wait(10_000);
        let (frames, asleep_at) = (tab.frames, tab.alarm.unwrap());
        tab.now += 8 * 3_600_000;
        tab.handle(first_news);
        assert_eq!(tab.frames, frames + 1, "the page is told the right time");

        tab.wait(1_000);
        assert!(tab.alarm.unwrap() > tab.now, "alarms are on the host's clock");
        tab.send(ShellIntent::Hide { hidden: true });
        tab.wait(0);
        assert_eq!(u64::from(reopened(&tab).board().clock.elapsed_ms), asleep_at + 1_000);
        assert_eq!(tab.export(), reopened(&tab).export());
    }
}

#[test]
fn the_clock_waits_after_a_reload_on_a_page_with_no_board() {
    let mut tab = Player::new();
    tab.tap("AC");
    tab.wait(1_000);
    tab.go(Page::Records);
    let mut tab = tab.reload();
    tab.wait(20_000);
    tab.go(Page::Play);
    tab.tap("AB CB AC BA BC AC");
    assert_eq!(bests(&tab), [(3, 7, 1_000, 3)]);
}

#[test]
fn a_think_that_follows_a_reload_is_kept_though_no_move_is_made() {
    let mut tab = Player::new();
    tab.tap("AC");
    let mut tab = tab.reload();
    tab.wait(20_000);
    tab.go(Page::Records);
    tab.wait(0);
    let mut tab = Player::visit(&tab.disk, "view=records", Visit::Reload, tab.now);
    tab.go(Page::Play);
    tab.tap("AB CB AC BA BC AC");
    assert_eq!(bests(&tab), [(3, 7, 20_000, 3)]);
}

#[test]
fn a_failed_write_is_told_and_tried_again_and_so_is_storage_that_would_not_open() {
    let mut tab = Player::new();
    tab.wait(1_000);
    tab.tap("AC");
    tab.fail_write(0);
    tab.wait(1_999);
    assert_eq!((tab.notices(), tab.files().len()), (vec![Notice::CannotSave], 0));
    tab.wait(1);
    assert_eq!((tab.notices(), reopened(&tab).position()), (vec![], "CAA".into()));

    let mut late = Player::visit(&Disk::default(), "", Visit::Fresh, 0);
    late.fail_write(0);
    assert_eq!((late.notices(), late.board().moves), (vec![Notice::CannotSave], 0));
    late.disk.replace(tab.files());
    late.wait(2_000);
    assert_eq!((late.notices(), late.board().moves), (vec![], 1));
}

#[test]
fn an_old_tab_writes_nothing_however_it_is_looked_at_and_catches_up_on_return() {
    let mut old = Player::new();
    old.tap("AB");
    old.wait(500);
    let mut new = old.another_tab();
    new.tap("BC AB");
    new.send(SettingsIntent::Set { setting: Setting::Theme(Theme::Dark) });
    new.wait(500);
    let newest = new.files();

    old.wait(60_000);
    assert_eq!(old.board().moves, 1, "the board does not change before the player's eyes");
    assert_eq!(old.files(), newest);
    old.handle(Input::Returned);
    old.wait(0);
    assert_eq!((old.board().moves, old.view().settings.theme), (3, Theme::Dark));
    old.send(ShellIntent::Hide { hidden: true });
    old.wait(60_000);
    assert_eq!(old.files(), newest);
}

#[test]
fn a_tab_catches_up_on_return_though_a_write_of_its_own_is_under_way() {
    let mut old = Player::new();
    old.tap("AB");
    old.wait(500);
    let mut new = old.another_tab();
    new.tap("BC AB");
    new.wait(500);
    old.wait_unsaved(3_000);
    old.handle(Input::Returned);
    old.wait(0);
    assert_eq!(old.board().moves, 3);
}

#[test]
fn two_tabs_in_use_at_once_keep_both_games_and_both_settings() {
    let mut one = Player::new();
    let mut other = one.another_tab();
    one.send(PlayIntent::MoreDiscs);
    one.tap("AB AC");
    one.send(SettingsIntent::Set { setting: Setting::Theme(Theme::Dark) });
    one.wait(500);
    other.tap("AC");
    other.send(SettingsIntent::ToggleSound);
    other.wait(500);
    let mut player = reopened(&other);
    let settings = player.view().settings;
    assert_eq!(
        (player.position(), settings.theme, settings.sound),
        ("CAA".into(), Theme::Dark, false)
    );
    player.send(PlayIntent::MoreDiscs);
    assert_eq!(player.position(), "BCAA");
}

#[test]
fn files_that_were_evicted_are_put_back() {
    let mut tab = household();
    let everything = reopened(&tab).export();
    tab.disk.take();
    tab.save();
    assert_eq!((reopened(&tab).export(), reopened(&tab).notices()), (everything, vec![]));
}

#[test]
fn a_second_copy_of_the_app_says_so_and_writes_nothing() {
    let mut runtime = Runtime::open(&Files::new(), true);
    let open = ShellIntent::Open { link: "puzzle=classic-4A-4C".into(), visit: Visit::Fresh };
    let effects = runtime.handle(Input::Intent(open.into()), at(0));
    let [Effect::Show(frame), Effect::Write(changes)] = &effects[..] else { panic!("{effects:?}") };
    assert_eq!((&frame.view.storage.notices[..], changes.len()), (&[Notice::OpenElsewhere][..], 0));
}

#[test]
fn every_job_is_plain_data_and_input_is_taken_while_one_runs() {
    let mut tab = Player::new();
    tab.send(SettingsIntent::Set { setting: Setting::Coach(true) });
    tab.send(PlayIntent::ChooseCode { code: "reve-AAAAAAAB-8D".into() });
    tab.tap("AC");
    assert_eq!((tab.board().moves, tab.board().thinking), (1, true));
    tab.think();
    let events = [tab.tap("AB"), tab.tap("BA"), tab.send(BoardIntent::PlayPause), tab.think().1];
    let is_slip = |event: &Event| matches!(event, Event::Board(BoardEvent::Slipped { .. }));
    assert!(events.iter().flatten().any(is_slip));
    tab.wait(600_000);
    tab.think();
    let query = ReviewQuery::Review { take: 9 };
    assert!(matches!(tab.reply(query), Reply::Slow(_)));
    let Answer::Review(ReviewAnswer::Review { findings }) = tab.ask(query) else { panic!() };
    assert_eq!(findings.unwrap().lost, 2);
}

#[test]
fn a_search_that_fails_is_no_dead_end_and_is_tried_again_only_when_asked_for() {
    let mut tab = Player::new();
    tab.send(PlayIntent::ChooseCode { code: "cyclic4-3A-3D".into() });
    tab.send(BoardIntent::Hint);
    tab.job.take().unwrap();
    let why = Refusal::Unplayable { why: Unplayable::SearchFailed };
    assert_eq!(tab.handle(Input::Done(None)), [BoardEvent::Refused { why }]);
    assert!(!tab.board().dead_end && !tab.board().thinking && tab.job.is_none());
    tab.send(BoardIntent::Hint);
    tab.think();
    assert!(tab.board().hint.is_some());
}
