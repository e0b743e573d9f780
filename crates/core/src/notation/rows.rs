//! Lines to rows of cells.

use super::columns::{named_goal, record};
use super::labels::{announces_goal, puts_goal_first, second_label, split_label};
use super::lines::{Lines, Purpose, purpose};
use super::tokens::{Kind, Separator, Token, next_token, tokens};
use crate::board::{NamedGoal, Shape};
use std::ops::Range;

/// What parts a row from the one before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Break {
    #[default]
    None,
    /// An empty line, which usually ends a board.
    Gap,
    /// A title, or the edge of a board written on one line. No board crosses it.
    Wall,
}

/// A run of separators. Only the strongest kind in it counts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spacing {
    pub separator: Separator,
    pub count: usize,
}

#[derive(Clone, Copy, Debug)]
pub struct WrittenCell {
    pub token: Token,
    pub before: Spacing,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub line: usize,
    /// Cut short once it is past every limit.
    pub cells: Vec<WrittenCell>,
    pub after: Spacing,
    pub before: Break,
    pub ends_in_slash: bool,
    /// The rows from here to the next wall are one board, whatever they hold.
    pub starts_whole_board: bool,
    /// The board that starts here is a goal.
    pub is_goal: bool,
    /// Set instead of `cells`.
    pub named_goal: Option<NamedGoal>,
}

/// A stream of rows.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    lines: Lines,
    line: usize,
    /// What is left of the current line, or of its start column.
    span: Range<usize>,
    goal_column: Option<Range<usize>>,
    /// The table's heading says that its goals come before its starts.
    is_goal_first: bool,
    /// The span is a board of its own.
    is_whole: bool,
    /// What is known of the next row before its cells are read.
    next: Row,
    /// For the message when the text holds nothing but prose.
    pub first_word: Option<Token>,
}

impl Rows {
    pub fn next(&mut self, text: &str) -> Option<Row> {
        loop {
            if let Some(row) = self.next_in_span(text) {
                return Some(row);
            }
            if std::mem::take(&mut self.is_whole) {
                self.next.before = Break::Wall;
            }
            if let Some(column) = self.goal_column.take() {
                self.next.is_goal = true;
                self.start_whole_board();
                self.enter(text, column);
                continue;
            }
            let line = self.lines.next(text)?;
            self.line = line.number;
            let mut content = line.content;
            if is_bare(&text[content.clone()]) {
                self.span = content;
                continue;
            }
            content.end = self.lines.unfold(text, content.clone());
            if let Some(record) = record(text, content.clone()) {
                self.start_whole_board();
                (content, self.goal_column) = match record.goal {
                    Some(goal) if self.is_goal_first && record.has_two_boards => {
                        (goal, Some(record.start))
                    }
                    goal => (record.start, goal),
                };
            } else if let Some(label) = second_label(text, content.clone()) {
                self.goal_column = Some(label..content.end);
                content.end = label;
            } else {
                let heading = puts_goal_first(text, content.start..line.comment.end);
                self.is_goal_first = heading.unwrap_or(self.is_goal_first);
            }
            self.enter(text, content);
            if self.span.is_empty() && announces_goal(text, line.comment) {
                self.start_goal();
            }
        }
    }

    /// The bytes passed so far.
    pub fn offset(&self) -> usize {
        self.lines.offset()
    }

    fn start_whole_board(&mut self) {
        self.is_whole = true;
        self.next.before = Break::Wall;
        self.next.starts_whole_board = true;
    }

    fn start_goal(&mut self) {
        self.next.before = Break::Wall;
        self.next.is_goal = true;
    }

    /// Makes the tiles in `span` current, and takes note of whatever else it holds.
    #[inline(never)]
    fn enter(&mut self, text: &str, span: Range<usize>) {
        let (label, body) = split_label(text, span.clone());
        let purpose = purpose(text, body.clone());
        self.span = body.end..body.end;
        let heading = match purpose {
            Purpose::Tiles(start) if label.is_empty() => span.start..start,
            Purpose::Title(_) if label.is_empty() => body.clone(),
            _ => label.clone(),
        };
        if announces_goal(text, heading) {
            self.start_goal();
        }
        let is_prose_label = || tokens(text, label.clone()).any(|token| token.kind == Kind::Word);
        // As in "Moves: 31".
        let is_one_number = || {
            let mut content = tokens(text, body.clone()).filter(|token| token.is_content());
            content.next().is_some_and(|token| token.length() < 9) && content.next().is_none()
        };
        match purpose {
            Purpose::Empty if !is_prose_label() => {
                self.next.before = self.next.before.max(Break::Gap)
            }
            Purpose::Tiles(start) if !(is_prose_label() && is_one_number()) => {
                self.span.start = start;
            }
            Purpose::Title(word) => {
                self.first_word.get_or_insert(word);
                self.next.before = Break::Wall;
                if self.next.is_goal {
                    self.next.named_goal = named_goal(&text[body.clone()]);
                    // A goal that is neither a name nor a board must be reported, not skipped.
                    if self.next.named_goal.is_none() && !label.is_empty() {
                        self.span = body;
                    }
                }
            }
            _ => self.next.before = Break::Wall,
        }
    }

    #[inline(never)]
    fn next_in_span(&mut self, text: &str) -> Option<Row> {
        let mut spacing = Spacing::default();
        let is_argument = |word: Token| word.text(text).starts_with("dtype=");
        while let Some(token) = next_token(text, &mut self.span) {
            let has_cells = !self.next.cells.is_empty();
            match token.kind {
                Kind::Quote => {}
                Kind::Separator(separator) if separator > spacing.separator => {
                    spacing = Spacing { separator, count: 1 };
                }
                Kind::Separator(separator) => {
                    spacing.count += usize::from(separator == spacing.separator)
                }
                Kind::Slash if has_cells => {
                    self.next.ends_in_slash = true;
                    let continues = tokens(text, self.span.clone()).any(Token::is_content);
                    if continues && !self.is_whole {
                        self.start_whole_board();
                    }
                    // A slash at the end of a line lets the board go on below.
                    self.is_whole &= continues || self.goal_column.is_some();
                    break;
                }
                Kind::Open | Kind::Close if has_cells => break,
                // The second of two closing brackets ends the list of rows.
                Kind::Close => self.next.before = Break::Wall,
                Kind::Open | Kind::Slash => spacing = Spacing::default(),
                // An argument after the list, as in `array([[1, 2], [3, 0]], dtype=int8)`.
                Kind::Word if !has_cells && is_argument(token) => {}
                _ if self.next.cells.len() > Shape::MAX_CELLS + 1 => {}
                _ => {
                    let before = std::mem::take(&mut spacing);
                    self.next.cells.push(WrittenCell { token, before });
                }
            }
        }
        if self.next.cells.is_empty() && self.next.named_goal.is_none() {
            return None;
        }
        self.next.line = self.line;
        self.next.after = spacing;
        let row = std::mem::take(&mut self.next);
        if row.named_goal.is_some() {
            self.next.before = Break::Wall;
        }
        Some(row)
    }
}

/// Whether a line is only small numbers in rows. Most are, and then need no search for anything else.
fn is_bare(line: &str) -> bool {
    let mut digits = 0;
    line.starts_with(|first: char| first.is_ascii_digit())
        && line.bytes().all(|byte| {
            digits = if byte.is_ascii_digit() { digits + 1 } else { 0 };
            matches!(byte, b'0'..=b'9' | b' ' | b'/') && digits < 6
        })
}
