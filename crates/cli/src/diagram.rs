//! Boards as text.

use twoeyes_rules::{Board, Rect};

/// The rows of `view` after their numbers, and then a line of column letters.
pub fn with_coordinates(board: &Board, view: Rect) -> Vec<String> {
    let numbers = (1..=view.top_right().row() + 1).rev();
    let diagram = board.diagram(view);
    let rows = numbers.zip(diagram.lines());
    let rows = rows.map(|(number, row)| format!("{number:2} {row}"));
    let top_row = view.rows().take(1).flatten();
    let letters: String = top_row.flat_map(|at| [' ', at.column_letter()]).collect();
    rows.chain([format!("  {letters}")]).collect()
}
