//! Comparing two versions of one game, as when a backup meets the saves.
//!
//! A *line* is a game's list of moves. One version *includes* another if the other's line begins
//! its own, or is among the lines that it remembers. A game remembers its line whenever it is
//! exported or imported, since only those versions can exist on another device. A version is
//! replaced only by one that includes it.

use std::cmp::Ordering;

use mulberry_engine::Direction;

use super::{Role, SavedGame, Status, Summary};

/// The 32-bit FNV-1a hash of a line, with up, right, down and left as the bytes 0 to 3.
pub(super) fn fingerprint(line: impl Iterator<Item = Direction>) -> u32 {
    line.fold(0x811C_9DC5, |hash, direction| (hash ^ direction as u32).wrapping_mul(0x0100_0193))
}

impl SavedGame {
    /// The fingerprint of its line; `None` for a result of which version 1 kept no moves.
    pub(super) fn line(&self) -> Option<u32> {
        match &self.play {
            Some(play) => Some(fingerprint(play.moves.iter())),
            None => self.summary.lines.first().copied(),
        }
    }

    pub(super) fn line_length(&self) -> usize {
        self.play.as_ref().map_or(self.summary.moves, |play| play.moves.len())
    }

    pub(super) fn remember(&mut self, line: u32) {
        if !self.summary.lines.contains(&line) {
            self.summary.lines.push(line);
        }
    }

    pub(super) fn remembers_line(&self) -> bool {
        !self.summary.has_begun()
            || self.line().is_none_or(|line| self.summary.lines.contains(&line))
    }

    /// Remembers the present line, because a copy of this version exists elsewhere.
    pub(super) fn remember_line(&mut self) {
        if let Some(line) = self.line().filter(|_| self.summary.has_begun()) {
            self.remember(line);
        }
    }

    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if ours.role.is_first_attempt() && theirs.role.is_first_attempt() {
            let are_daily = (ours.role, theirs.role) == (Role::Daily, Role::Daily);
            let is_any = |it: &Summary| it.id == 0 || are_daily && !it.has_begun();
            return ours.date == theirs.date
                && (ours.id == theirs.id || is_any(ours) || is_any(theirs));
        }
        (ours.id, ours.size) == (theirs.id, theirs.size)
            && ours.role.can_be_version_of(theirs.role)
            && self.start().zip(other.start()).map_or(ours.date == theirs.date, |(a, b)| a == b)
    }

    /// Whether this version has had all the moves of `other`.
    fn has_had_moves_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        let (Some(_), Some(their_line)) = (self.line(), other.line()) else {
            // Without the moves, only the same score shows the same result.
            return !theirs.has_begun() || ours.has_begun() && ours.score == theirs.score;
        };
        let beginning = self.play.as_ref().map(|play| play.moves.iter().take(other.line_length()));
        other.line_length() == 0
            || ours.lines.contains(&their_line)
            || beginning.map(fingerprint) == Some(their_line)
    }

    /// Whether this version can stand in for `other`.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        match self.line().zip(other.line()) {
            // A day's result must not change, so only the same result stands in for it.
            Some((our_line, their_line)) if theirs.is_final() => {
                ours.is_over() && our_line == their_line
            }
            // A game that was undone to its start is in no list, and would hide the result.
            _ if ours.is_undone() && theirs.is_over() => false,
            _ => self.has_had_moves_of(other),
        }
    }

    /// `Less` if `theirs` should replace this version; `None` if both must stay.
    ///
    /// Unless it has moves that are new here, another version neither ends a game nor reopens it.
    /// The exception is a day's final result, which is the same on every device.
    pub(super) fn compare(&self, theirs: &Self) -> Option<Ordering> {
        let (here, there) = (&self.summary, &theirs.summary);
        let would_end =
            here.is_unfinished() && there.status == Status::Ended && there.role != Role::Daily;
        let would_reopen = here.is_over() && !there.is_over();
        if (would_end || would_reopen) && self.has_had_moves_of(theirs) {
            return Some(Ordering::Greater);
        }
        let would_hide = here.is_unfinished() && there.is_undone();
        let rank = |it: &Self| (it.has_moves(), it.summary.undos, it.summary.moves);
        match (self.includes(theirs), theirs.includes(self) && !would_hide) {
            (false, false) => None,
            (false, true) => Some(Ordering::Less),
            (true, false) => Some(Ordering::Greater),
            (true, true) if here.is_over() => Some(self.has_moves().cmp(&theirs.has_moves())),
            (true, true) => Some(rank(self).cmp(&rank(theirs))),
        }
    }

    /// Keeps what only `replaced`, a version that this one includes, knows of the game.
    pub(super) fn merge_metadata(&mut self, replaced: &Self) {
        if self.line().is_some() {
            replaced.summary.lines.iter().for_each(|&line| self.remember(line));
        }
        let (ours, theirs) = (&mut self.summary, &replaced.summary);
        if theirs.is_over() && ours.score == theirs.score {
            ours.merge_review(&theirs.notes);
        }
        if !ours.is_over() {
            (ours.undos, ours.hints) = (ours.undos.max(theirs.undos), ours.hints.max(theirs.hints));
            ours.marks.raise(theirs.marks);
        }
        if ours.id == 0 && theirs.has_begun() {
            ours.id = theirs.id;
        }
        ours.notes.earned |= ours.role == Role::Daily && theirs.earns_day() && !ours.earns_day();
        ours.merge_friend(theirs.notes.friend);
        if let (Some(ours), Some(theirs)) = (&mut self.play, &replaced.play) {
            ours.win_card_dismissed |= theirs.win_card_dismissed;
        }
    }
}
