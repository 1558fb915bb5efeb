// Linux has no bash 3.2 to run the scripts in, so they are read for what it lacks or misreads.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SCRIPTS = ["dev", ".ci/run", "site/seal", "tools/install.sh", "tools/network.sh"].filter(existsSync);

/** What to look for, and an example that shows that it is found. */
const NOT_IN_BASH_3 = {
  "brace expansion in a declared array": [/\b(local|readonly|declare)\b.*=\([^)]*(?<!\$)\{[^}]*,/, "local all=(--{a,b})"],
  "an empty array, which counts as unset": [/=\(\s*\)/, "options=()"],
  "associative arrays, references and globals": [/\b(declare|local|typeset|readonly) +-\w*[Anglu]/, "declare -A map"],
  "newer builtins": [/\b(mapfile|readarray|coproc|wait +-n)\b/, "mapfile lines"],
  "newer shell options": [/\b(globstar|lastpipe|inherit_errexit)\b/, "shopt -s globstar"],
  "changing case, and other transformations": [/\$\{\w+(\[.\])?(\^|,|@[A-Za-z])/, "${name,,}"],
  "negative indices and lengths": [/\$\{\w+(\[-\d|:\d+:-\d)/, "${all[-1]}"],
  "newer redirections": [/\|&|&>>|\{\w+\}[<>]/, "make |& tee"],
  "falling through a case": [/;;?&/, "a) one ;&"],
  "testing for a variable": [/\[\[? +(! +)?-v /, "[[ -v name ]]"],
  "padded or stepped ranges": [/\{0\d+\.\.|\{\d+\.\.\d+\.\./, "{01..10}"],
  "a case inside a command substitution": [/\$\( *case\b/, "x=$(case $1 in"],
  "newer variables and formats": [/EPOCHSECONDS|EPOCHREALTIME|BASHPID|%\(.*\)T/, "$EPOCHSECONDS"],
  "sourcing a process substitution": [/\bsource +<\(/, "source <(tool)"],
  "options that macOS's tools lack": [/\bsed +-[a-zA-Z]*[ir]\b|\bgrep +-\w*P|\bstat +-c|\bdate +-d|\bfind\b.*-printf/, "sed -i s/a/b/ file"],
};

for (const [what, [pattern, example]] of Object.entries(NOT_IN_BASH_3)) {
  test(`no script uses ${what}`, () => {
    assert.match(example, pattern);
    for (const script of SCRIPTS) {
      const lines = readFileSync(script, "utf8").split("\n");
      assert.deepEqual(lines.filter((line) => !/^\s*#/.test(line) && pattern.test(line)), [], script);
    }
  });
}
