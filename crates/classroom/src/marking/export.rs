//! The sheet as CSV, for a spreadsheet.

use twoeyes_course::progress::Day;

use super::{Cell, Sheet, Standing};
use crate::entry::Entry;
use crate::text::sheet as text;

/// Without it, Excel takes the file for a legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Sheet {
    /// A row for each student, as in the grid.
    pub fn grid_csv(&self, entries: &[Entry], due: Option<Day>) -> String {
        let titles = entries.iter().enumerate();
        let header = (text::GRID_COLUMNS.map(str::to_owned).into_iter())
            .chain(titles.map(|(item, entry)| text::numbered(item, entry)));
        let rows = self.students.iter().zip(&self.rows).map(|(student, row)| {
            let count = |is: fn(&Cell) -> bool| row.iter().filter(|cell| is(cell)).count();
            let mut fields = vec![
                student.label.clone(),
                date(student.day),
                text::yes_or_no(due.is_some_and(|due| student.day > due)).into(),
                count(Cell::is_solved).to_string(),
                count(|cell| cell.standing == Standing::Solved).to_string(),
                (row.iter().map(|cell| cell.seconds).sum::<u64>()).to_string(),
            ];
            fields.extend(row.iter().map(text::standing));
            fields
        });
        csv(std::iter::once(header.collect()).chain(rows))
    }

    /// A row for each student and exercise, with the moves that were tried.
    pub fn details_csv(&self, entries: &[Entry]) -> String {
        let rows = self.students.iter().zip(&self.rows);
        let rows = rows.flat_map(|(student, row)| {
            (1..).zip(entries).zip(row).map(|((number, entry), cell)| {
                vec![
                    student.label.clone(),
                    format!("{number}"),
                    entry.title.clone(),
                    text::standing(cell),
                    cell.misses.to_string(),
                    cell.hints.to_string(),
                    text::yes_or_no(cell.solution_seen).into(),
                    cell.seconds.to_string(),
                    text::tries(&cell.notes),
                ]
            })
        });
        csv(std::iter::once(text::DETAIL_COLUMNS.map(str::to_owned).into()).chain(rows))
    }
}

fn date(day: Day) -> String {
    let date = chrono::NaiveDate::from_epoch_days(day.0.into());
    date.unwrap_or_default().to_string()
}

/// Every text is quoted, so that a spreadsheet that splits on semicolons finds no field inside it.
fn csv(rows: impl Iterator<Item = Vec<String>>) -> String {
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    for row in rows {
        let written = writer.write_record(row.into_iter().map(defused));
        written.expect("rows are of one length, and memory takes any");
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A spreadsheet runs a field that starts like a formula, unless an apostrophe comes first.
fn defused(field: String) -> String {
    const SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
    let field = field.split_inclusive([';', '\t', '\r', '\n']).map(|piece| {
        match piece.trim_start_matches([' ', '"']).starts_with(SIGNS) {
            true => format!("'{piece}"),
            false => piece.to_owned(),
        }
    });
    field.collect()
}
