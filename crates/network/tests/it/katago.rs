//! KataGo's own answers, by `kata-raw-nn`.

use std::collections::HashMap;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use twoeyes_rules::{Color, Move, Point};

use crate::games::Case;

/// Ours: a second pass leads to marking the dead stones, and komi includes any handicap bonus.
const RULES: &str = r#"{"ko":"POSITIONAL","scoring":"AREA","tax":"NONE","suicide":false,"hasButton":false,"whiteHandicapBonus":"0","friendlyPassOk":true}"#;
const SETTINGS: &str = "rules=chinese,maxVisits=1,numSearchThreads=1,numEigenThreadsPerModel=1,logAllGTPCommunication=false,\
    logSearchInfo=false,logToStderr=false,ponderingEnabled=false,allowResignation=false,resignThreshold=-1,\
    dynamicPlayoutDoublingAdvantageCapPerOppLead=0,assumeMultipleStartingBlackMovesAreHandicap=false";

pub struct KataGo {
    process: Child,
    answers: BufReader<ChildStdout>,
    size: u8,
}

/// The figures are Black's. Only legal moves have a policy.
pub struct RawAnswer {
    pub policy: HashMap<Move, f32>,
    pub win_rate: f32,
    pub lead: f32,
    pub ownership: HashMap<Point, f32>,
}

impl KataGo {
    pub fn start(network: &str) -> KataGo {
        let mut process = Command::new(crate::setting("KATAGO"))
            .args([
                "gtp",
                "-model",
                network,
                "-config",
                "/dev/null",
                "-override-config",
                SETTINGS,
            ])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap());
        let mut katago = KataGo {
            process,
            answers,
            size: 0,
        };
        katago.ask(&format!("kata-set-rules {RULES}"));
        katago
    }

    fn ask(&mut self, command: &str) -> String {
        writeln!(self.process.stdin.as_ref().unwrap(), "{command}").unwrap();
        let lines = (&mut self.answers).lines().map(Result::unwrap);
        let lines = lines
            .skip_while(String::is_empty)
            .take_while(|line| !line.is_empty());
        let answer = lines.collect::<Vec<_>>().join(" ");
        assert!(answer.starts_with('='), "{command}: {answer}");
        answer
    }

    pub fn raw(&mut self, Case { position, komi, .. }: &Case) -> RawAnswer {
        let size = position.size();
        if std::mem::replace(&mut self.size, size) != size {
            self.ask(&format!("boardsize {size}"));
        }
        self.ask("clear_board");
        let handicap = position.start().stones(Color::Black);
        if !handicap.is_empty() {
            self.ask(&format!("set_free_handicap {handicap}"));
        }
        self.ask(&format!("komi {komi}"));
        for turn in position.turns() {
            self.ask(&format!("play {} {}", turn.color, turn.played));
        }
        let answer = self.ask("kata-raw-nn 0");
        let after = |name: &'static str| {
            let words = answer
                .split_whitespace()
                .skip_while(move |word| *word != name);
            words.skip(1).map(|word| word.parse::<f32>().unwrap())
        };
        let points = || {
            (0..size)
                .rev()
                .flat_map(|row| (0..size).map(move |col| Point::new(col, row)))
        };
        let moves = points().map(Move::from).zip(after("policy"));
        let moves = moves.chain([Move::Pass].into_iter().zip(after("policyPass")));
        RawAnswer {
            policy: moves
                .filter(|(_, likelihood)| !likelihood.is_nan())
                .collect(),
            win_rate: after("whiteLoss").next().unwrap(),
            lead: -after("whiteLead").next().unwrap(),
            ownership: points()
                .zip(after("whiteOwnership").map(|white| -white))
                .collect(),
        }
    }
}

impl Drop for KataGo {
    fn drop(&mut self) {
        drop(self.process.stdin.take());
        self.process.wait().unwrap();
    }
}
