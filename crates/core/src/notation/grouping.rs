//! Which rows make up the next board.
//!
//! Files mark the ends of boards in many ways or not at all, so the tiles decide where they can:
//! rows that hold exactly the default tiles are a board. Only for other boards, which have
//! repeated tiles or a mistake, does the layout decide, and it aims to keep a mistake from
//! spreading to the boards around it.

use super::assemble::{assemble, is_standard};
use super::rows::{Break, Row, Rows};
use super::size_line::apply_header;
use super::summary::Summary;
use super::tokens::Kind;
use super::{Fault, ReadError};
use crate::board::{Board, NamedGoal, Shape};
use std::collections::VecDeque;

/// A count, an index and a size.
const MOST_HEADERS: usize = 3;
const MOST_FRAMED_ROWS: usize = 32;
const MOST_TRIANGLE_TILES: usize = Shape::MAX_TRIANGLE_ROWS * (Shape::MAX_TRIANGLE_ROWS + 1) / 2;

/// A board or a goal's name, as it stands in the text.
pub struct Group {
    pub line: usize,
    pub is_goal: bool,
    pub content: Result<Content, ReadError>,
}

pub enum Content {
    Board(Board),
    Name(NamedGoal),
}

/// A stream of groups.
#[derive(Default)]
pub struct Groups {
    pub rows: Rows,
    ahead: VecDeque<Row>,
    summaries: VecDeque<Summary>,
    /// How many rows the last board had, or 0 before the first.
    last_height: usize,
    last_header: Vec<usize>,
}

impl Groups {
    pub fn next(&mut self, text: &str) -> Option<Group> {
        self.peek(text, 0)?;
        let (line, is_goal) = (self.ahead[0].line, self.ahead[0].is_goal);
        let content = match self.ahead[0].named_goal {
            Some(name) => {
                self.discard(1);
                Ok(Content::Name(name))
            }
            None => self.board(text).map(Content::Board),
        };
        Some(Group { line, is_goal, content })
    }

    /// Whether the next group is a goal.
    pub fn is_at_goal(&mut self, text: &str) -> bool {
        self.peek(text, 0).is_some() && self.ahead[0].is_goal
    }

    fn board(&mut self, text: &str) -> Result<Board, ReadError> {
        let line = self.ahead[0].line;
        let is_first = self.last_height == 0;
        let mut header = Vec::new();
        let mut headers = 0;
        let (height, board) = loop {
            if self.ahead[0].starts_whole_board {
                let height = self.count_while(text, |row| row.before != Break::Wall);
                break (height, self.assemble(text, 0, height, false));
            }
            if let Some((height, board)) = self.framed_board(text) {
                break (height, Ok(board));
            }
            // The 120 above a list is its count, though it would make a board of three cells.
            let first = self.summaries[0];
            let is_count = first.is_short_number && first.width > 1 && self.header(text).is_some();
            if !is_count && self.is_list_item(text) {
                let in_list = !is_first || self.peek(text, 1).is_some_and(|next| next.is_list);
                break (1, self.assemble(text, 0, 1, in_list));
            }
            if !is_count && let Some((height, board)) = self.standard_board(text, 0) {
                break (height, Ok(board));
            }
            if headers < MOST_HEADERS
                && let Some(numbers) = self.header(text)
            {
                (header, headers) = (numbers, headers + 1);
                self.discard(1);
                continue;
            }
            let height = self.height_by_layout(text);
            break (height, self.assemble(text, 0, height, false));
        };
        self.discard(height);
        self.last_height = height;
        if height > Shape::MAX_CELLS {
            while self.peek(text, 0).is_some_and(|row| row.before == Break::None) {
                self.discard(1);
            }
            return Err(Fault::TooManyCells.at(line));
        }
        // Among several boards one number may be an index or a count, unless it is there each time.
        let is_size = is_first && self.peek(text, 0).is_none() || header == self.last_header;
        let sized = apply_header(board?, &header, height == 1, is_size);
        self.last_header = header;
        sized.map_err(|fault| fault.at(line))
    }

    /// A board as a data frame saves it: its rows, and perhaps its columns, are numbered from 0.
    fn framed_board(&mut self, text: &str) -> Option<(usize, Board)> {
        let mut starts_with = |index: usize, number: usize| {
            self.peek(text, index).is_some_and(|row| index == 0 || row.before == Break::None)
                && self.ahead[index].cells.len() > 1
                && self.ahead[index].cells[0].token.kind == Kind::Number(number as u32)
        };
        let first = usize::from(starts_with(0, 0).then(|| starts_with(1, 0))?);
        let height = (0..=MOST_FRAMED_ROWS).find(|&row| !starts_with(first + row, row))?;
        if height < 2 || first == 1 && self.summaries[0].width + 1 != self.summaries[1].width {
            return None;
        }
        let mut rows = self.ahead.make_contiguous()[first..first + height].to_vec();
        for row in &mut rows {
            row.cells.remove(0);
        }
        let board = assemble(text, &rows, false).ok().filter(is_standard)?;
        Some((first + height, board))
    }

    /// Whether the first row is a whole board written flat, among others like it.
    fn is_list_item(&mut self, text: &str) -> bool {
        let row = self.summaries[0];
        let Some(next) = self.peek(text, 1).filter(|next| next.before != Break::Wall) else {
            return row.is_list;
        };
        let is_small_board =
            |row: Summary| row.blanks == 1 && row.width > 2 && row.largest < row.width;
        if next.is_short_number && !row.is_one_token {
            return row.is_list;
        }
        let has_blank = row.blanks + next.blanks > 0 || self.last_height == 1;
        row.is_list && (next.is_list && has_blank || next.width.abs_diff(row.width) > 2)
            || is_small_board(row) && is_small_board(next)
    }

    /// The most rows from `first` on that hold exactly the default tiles, and their board.
    fn standard_board(&mut self, text: &str, first: usize) -> Option<(usize, Board)> {
        let (mut tiles, mut blanks, mut sum, mut largest) = (0, 0, 0, 0);
        let mut candidates = Vec::new();
        let mut end = first;
        while let Some(row) = self.peek(text, end) {
            blanks += row.blanks;
            tiles += row.width - row.blanks;
            if end > first && row.before == Break::Wall || blanks > 1 || tiles >= Shape::MAX_CELLS {
                break;
            }
            (sum, largest, end) = (sum + row.sum, largest.max(row.largest), end + 1);
            let is_rectangle = largest == tiles && 2 * sum == tiles * (tiles + 1);
            let is_triangle = largest + 1 == end - first && 2 * tiles == largest * (largest + 3);
            if tiles > 0 && (is_rectangle || is_triangle) {
                candidates.push((end, tiles));
            } else if tiles > largest.max(MOST_TRIANGLE_TILES) {
                break;
            }
        }
        candidates.into_iter().rev().find_map(|(end, tiles)| {
            let height = end - first;
            let board = self.assemble(text, first, end, false).ok().filter(is_standard)?;
            // Otherwise these are the first rows of a taller board that has a mistake further down.
            let ends_here = self.peek(text, end).is_none_or(|next| match next.before {
                Break::Wall => true,
                Break::Gap => height > 1 || next.width != tiles + 1 || next.largest <= tiles,
                Break::None if board.shape().is_triangle() && next.width == height + 1 => false,
                Break::None => {
                    let is_index = next.is_short_number && !self.summaries[end - 1].is_one_token;
                    if is_index || next.width.abs_diff(board.shape().columns()) > 1 {
                        next.is_list || self.peek(text, end + 1).is_some()
                    } else {
                        height > 1 && next.largest <= tiles && self.has_rows(text, end, height)
                    }
                }
            });
            ends_here.then_some((height, board))
        })
    }

    /// The numbers of the first row, if it is a size, a count or an index, and no part of a board.
    fn header(&mut self, text: &str) -> Option<Vec<usize>> {
        let next = self.peek(text, 1).filter(|_| !self.ahead[1].is_goal)?;
        let after_next = self.peek(text, 2).filter(|row| row.before == next.before);
        let row = &self.ahead[0];
        let spelling = &text[row.cells[0].token.start..row.cells.last()?.token.end];
        if row.ends_in_slash || row.cells.len() > 3 || spelling.len() > 7 {
            return None;
        }
        let numbers: Vec<usize> = spelling
            .split(|character: char| !character.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect();
        let (summary, is_tiles) =
            (self.summaries[0], row.cells.iter().all(|cell| cell.token.is_tiles()));
        let is_header = match numbers[..] {
            _ if !is_tiles => false,
            [_] | [_, _] if summary.is_one_token => {
                let below = after_next.map(|row| row.width);
                let tops_triangle =
                    summary.width == 1 && next.width == 2 && below.is_none_or(|width| width > 2);
                let tops_column = next.is_one_token
                    && next.width == summary.width
                    && below.is_none_or(|width| width == summary.width || width == 3);
                next.before == Break::Wall || !tops_triangle && !tops_column
            }
            [rows, columns] => match self.standard_board(text, 1) {
                Some((_, board)) => {
                    board.tiles().len() == rows * columns
                        || board.shape().columns() > 2 && (rows == columns || next.is_list)
                }
                None => summary.width == 2 && next.width > 2 && next.width == columns,
            },
            _ => false,
        };
        // A heading such as `2.` or `1.1` says nothing of the size.
        is_header.then(|| if spelling.contains(['.']) { Vec::new() } else { numbers })
    }

    fn height_by_layout(&mut self, text: &str) -> usize {
        let first = self.summaries[0];
        let is_double_spaced = self.peek(text, 1).is_some_and(|next| next.before == Break::Gap);
        // Boards stacked with nothing between them are as tall as the last one, or else square.
        let usual = if self.last_height > 1 { self.last_height } else { first.width };
        let (mut rows, mut blanks, mut last_width) = (1, first.blanks, first.width);
        let height = self.count_while(text, |row| {
            let goes_on = match row.before {
                Break::None => blanks < 2 || usual < 2 || rows < 2 * usual,
                Break::Gap => is_double_spaced && blanks + row.blanks < 2,
                Break::Wall => false,
            };
            let starts_triangle = row.width == 1 && last_width > 2 && first.width == 1;
            let starts_list = row.is_list
                && (row.width.abs_diff(first.width) > 2 || row.blanks > 0 && first.is_list);
            let passes = goes_on && !starts_triangle && !starts_list;
            if passes {
                (rows, blanks, last_width) = (rows + 1, blanks + row.blanks, row.width);
            }
            passes
        });
        let is_stacked = usual > 1
            && height >= 2 * usual
            && (blanks > 1 || self.standard_board(text, usual).is_some());
        if is_stacked { usual } else { height }
    }

    /// 1 for the first row, plus the run of rows after it that pass, up to just past the limit.
    fn count_while(&mut self, text: &str, mut passes: impl FnMut(Summary) -> bool) -> usize {
        let mut height = 1;
        while height <= Shape::MAX_CELLS && self.peek(text, height).is_some_and(&mut passes) {
            height += 1;
        }
        height
    }

    /// Whether `count` rows follow each other without a break from `first` on.
    fn has_rows(&mut self, text: &str, first: usize, count: usize) -> bool {
        (first..first + count)
            .all(|index| self.peek(text, index).is_some_and(|row| row.before == Break::None))
    }

    fn assemble(
        &mut self,
        text: &str,
        first: usize,
        end: usize,
        in_list: bool,
    ) -> Result<Board, ReadError> {
        assemble(text, &self.ahead.make_contiguous()[first..end], in_list)
    }

    fn peek(&mut self, text: &str, index: usize) -> Option<Summary> {
        while self.ahead.len() <= index {
            self.read_row(text)?;
        }
        Some(self.summaries[index])
    }

    /// With this and its parts inlined, `peek` is so large that browsers spend 40 ms optimising it.
    #[inline(never)]
    fn read_row(&mut self, text: &str) -> Option<()> {
        let row = self.rows.next(text)?;
        self.summaries.push_back(Summary::of(text, &row));
        self.ahead.push_back(row);
        Some(())
    }

    fn discard(&mut self, count: usize) {
        for _ in 0..count {
            self.ahead.pop_front();
            self.summaries.pop_front();
        }
    }
}
