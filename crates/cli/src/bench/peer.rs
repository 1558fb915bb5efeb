//! Another Go program, spoken to by GTP.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};

pub struct Peer {
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Peer {
    pub fn start(command: &str) -> Result<Peer, String> {
        let words = shlex::split(command).ok_or("its command has an unclosed quote")?;
        let (program, arguments) = words.split_first().ok_or("its command is empty")?;
        let mut process = Command::new(program)
            .args(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map_err(|why| format!("cannot run {program}: {why}"))?;
        Ok(Peer {
            input: process.stdin.take().expect("piped"),
            output: BufReader::new(process.stdout.take().expect("piped")),
            process,
        })
    }

    pub fn ask(&mut self, command: &str) -> Result<String, String> {
        let ended = || format!("it ended during '{command}'");
        writeln!(self.input, "{command}").map_err(|_| ended())?;
        let lines = (&mut self.output).lines().map_while(Result::ok);
        let mut lines = lines.skip_while(|line| line.trim().is_empty());
        let first = lines.next().ok_or_else(ended)?;
        let Some(answer) = first.strip_prefix('=') else {
            return Err(format!("it answered '{command}' with '{first}'"));
        };
        lines.find(|line| line.trim().is_empty());
        Ok(answer.trim().to_owned())
    }
}

impl Drop for Peer {
    fn drop(&mut self) {
        // Either fails only if the process is already gone.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
