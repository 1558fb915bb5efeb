use twoeyes_game::*;
use twoeyes_progress::*;

use super::support::*;

fn record(started_ms: u64, moves: &str) -> Record {
    let spec = GameSpec {
        opponent: Opponent::Person,
        coach: false,
        ..GameSpec::default()
    };
    let mut game = Game::new(spec, started_ms).unwrap();
    for played in moves.split_whitespace() {
        game.handle(played.parse().map_or(Action::Resign, Action::Tap));
    }
    game.record().clone()
}

fn playing(game: Record) -> ProgressStore {
    let mut tab = Device::default().tab();
    switch_game(&mut tab, "play", game, noon(0));
    tab
}

fn moves(record: &Record) -> String {
    let turns = record.position.turns().iter();
    turns
        .map(|turn| turn.played.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The game in progress, then the kept ones.
fn games(tab: &ProgressStore) -> Vec<String> {
    let current = tab.document::<SavedGame>("play").map(|saved| saved.record);
    let kept = tab.documents::<Record>(&|_| true).value.into_iter();
    let all = current.into_iter().chain(kept.map(|(_, record)| record));
    all.map(|record| moves(&record)).collect()
}

fn import(tab: &mut ProgressStore, other: &ProgressStore) -> Merge {
    let mut merge = tab.merge(&other.export());
    merge_games(tab, &mut merge, noon(1));
    merge
}

#[test]
fn an_import_keeps_both_games_unless_one_carries_on_from_the_other() {
    let cases: [(Record, Record, &[&str], MergeOutcome); 6] = [
        (
            record(5, "C3 D4"),
            record(9, "E5"),
            &["C3 D4", "E5"],
            MergeOutcome::BothKept,
        ),
        (
            record(5, "C3 D4"),
            record(5, "C3 E5"),
            &["C3 D4", "C3 E5"],
            MergeOutcome::BothKept,
        ),
        (
            record(5, "C3"),
            record(5, "C3 E5"),
            &["C3 E5"],
            MergeOutcome::Updated,
        ),
        (
            record(5, "C3 E5"),
            record(5, "C3"),
            &["C3 E5"],
            MergeOutcome::Known,
        ),
        (
            record(5, "C3 resign"),
            record(5, "C3 E5"),
            &["C3", "C3 E5"],
            MergeOutcome::BothKept,
        ),
        (
            record(5, ""),
            record(9, "E5"),
            &["E5"],
            MergeOutcome::Updated,
        ),
    ];
    for (ours, theirs, expected, outcome) in cases {
        let (mut tab, other) = (playing(ours), playing(theirs));
        assert_eq!(
            import(&mut tab, &other).count(outcome).get("game"),
            Some(&1),
            "{expected:?}"
        );
        assert_eq!(games(&tab), expected);
        assert_eq!(
            import(&mut tab, &other).count(MergeOutcome::BothKept),
            Counts::new()
        );
        assert_eq!(games(&tab), expected);
    }
}

#[test]
fn a_game_kept_beside_the_one_in_progress_outlives_its_end() {
    let mut tab = playing(record(5, "C3 D4"));
    import(&mut tab, &playing(record(5, "C3 E5")));
    let finished = record(5, "C3 D4 resign");
    tab.save(&finished.name(), Some(&finished), noon(2));
    assert_eq!(games(&tab), ["C3 D4", "C3 D4", "C3 E5"]);
}

#[test]
fn one_game_finished_in_two_ways_is_kept_twice() {
    let [mut tab, other] = ["C3 D4 resign", "C3 E5 resign"].map(|played| {
        let mut tab = Device::default().tab();
        tab.save("5", Some(&record(5, played)), noon(0));
        tab
    });
    for _ in 0..2 {
        import(&mut tab, &other);
        assert_eq!(games(&tab), ["C3 D4", "C3 E5"]);
    }
}

#[test]
fn a_new_game_sets_the_old_one_aside_and_the_two_can_change_places() {
    let mut tab = playing(record(5, "C3"));
    switch_game(&mut tab, "play", record(9, "E5"), noon(1));
    assert_eq!(games(&tab), ["E5", "C3"]);
    switch_game(&mut tab, "play", record(5, "C3"), noon(1));
    assert_eq!(games(&tab), ["C3", "E5"]);
}
