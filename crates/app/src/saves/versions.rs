//! Comparing two versions of one game, for example the stored version and the version in a backup.
//!
//! A *line* is a game's list of moves, and a *fingerprint* is its hash. A game remembers its
//! fingerprint whenever it is exported or imported, because only those versions can exist on
//! another device. Version A *has had the moves of* version B if B's line is a prefix of A's, or A
//! remembers B's fingerprint. Only then can A replace B, and `includes` adds two exceptions.
//!
//! "Format 1" is the first format of the saves, which kept some results without an id or moves.

use std::cmp::Ordering;

use mulberry_engine::Direction;

use super::{Role, SavedGame, Status, Summary};

/// The 32-bit FNV-1a hash of a line, with up, right, down and left as the bytes 0 to 3.
pub(super) fn fingerprint(line: impl Iterator<Item = Direction>) -> u32 {
    line.fold(0x811C_9DC5, |hash, direction| (hash ^ direction as u32).wrapping_mul(0x0100_0193))
}

impl SavedGame {
    /// The fingerprint of the game's line, or `None` for a result of which format 1 kept no moves.
    pub(super) fn fingerprint(&self) -> Option<u32> {
        match &self.play {
            Some(play) => Some(fingerprint(play.moves.iter())),
            // `drop_moves` puts the last line's fingerprint first.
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

    /// Whether [`Self::remember_line`] would change anything.
    pub(super) fn has_line_to_remember(&self) -> bool {
        self.summary.has_begun()
            && self.fingerprint().is_some_and(|line| !self.summary.lines.contains(&line))
    }

    /// Remembers the present line, because a copy of this version exists elsewhere.
    pub(super) fn remember_line(&mut self) {
        if let Some(line) = self.fingerprint().filter(|_| self.summary.has_begun()) {
            self.remember(line);
        }
    }

    /// Whether the two are versions of one game.
    pub(super) fn is_same_game(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        if ours.role.is_first_attempt() && theirs.role.is_first_attempt() {
            let are_daily = (ours.role, theirs.role) == (Role::Daily, Role::Daily);
            // A result from format 1 has the id 0, and an untouched daily is no attempt yet. Either
            // matches any attempt at its date.
            let matches_any = |it: &Summary| it.id == 0 || are_daily && !it.has_begun();
            return ours.date == theirs.date
                && (ours.id == theirs.id || matches_any(ours) || matches_any(theirs));
        }
        (ours.id, ours.size) == (theirs.id, theirs.size)
            && ours.role.can_be_version_of(theirs.role)
            && self.start().zip(other.start()).map_or(ours.date == theirs.date, |(a, b)| a == b)
    }

    /// Whether this version contains all the moves of `other`, or remembers having had them.
    fn has_had_moves_of(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        let (Some(_), Some(their_line)) = (self.fingerprint(), other.fingerprint()) else {
            // If either side's moves are unknown, an equal score is the only evidence that the two
            // are the same result.
            return !theirs.has_begun() || ours.has_begun() && ours.score == theirs.score;
        };
        let beginning = self.play.as_ref().map(|play| play.moves.iter().take(other.line_length()));
        other.line_length() == 0
            || ours.lines.contains(&their_line)
            || beginning.map(fingerprint) == Some(their_line)
    }

    /// Whether this version can replace `other` without losing anything.
    pub(super) fn includes(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.summary, &other.summary);
        match self.fingerprint().zip(other.fingerprint()) {
            // A day's final result must not change, so only a finished game with the same moves can
            // replace it.
            Some((our_line, their_line)) if theirs.is_final() => {
                ours.is_over() && our_line == their_line
            }
            // A game that was undone to its start appears in no list, so replacing a finished game
            // with it would hide that result.
            _ if ours.is_undone() && theirs.is_over() => false,
            _ => self.has_had_moves_of(other),
        }
    }

    /// Compares how far along two versions are. Returns `Less` if `theirs` should replace this
    /// version, and `None` if they have forked and both must be kept.
    ///
    /// `theirs` can end or reopen our game only if it has moves that our version has never had. The
    /// exception is a daily that `theirs` has ended, because a day's final result must be the same
    /// on every device.
    pub(super) fn compare(&self, theirs: &Self) -> Option<Ordering> {
        let (here, there) = (&self.summary, &theirs.summary);
        let would_end =
            here.is_unfinished() && there.status == Status::Ended && there.role != Role::Daily;
        let would_reopen = here.is_over() && !there.is_over();
        if (would_end || would_reopen) && self.has_had_moves_of(theirs) {
            return Some(Ordering::Greater);
        }
        let would_hide = here.is_unfinished() && there.is_undone();
        // Two versions can include each other when only undo and redo tell them apart. The count
        // of undos never falls, so the version with more is the later.
        let rank = |it: &Self| (it.has_moves(), it.summary.undos, it.summary.moves);
        match (self.includes(theirs), theirs.includes(self) && !would_hide) {
            (false, false) => None,
            (false, true) => Some(Ordering::Less),
            (true, false) => Some(Ordering::Greater),
            (true, true) if here.is_over() => Some(self.has_moves().cmp(&theirs.has_moves())),
            (true, true) => Some(rank(self).cmp(&rank(theirs))),
        }
    }

    /// Merges in the facts that only `replaced` may have, such as its remembered lines, review,
    /// time and use of help. This version must include `replaced`. The moves do not change.
    pub(super) fn merge_metadata(&mut self, replaced: &Self) {
        if self.fingerprint().is_some() {
            replaced.summary.lines.iter().for_each(|&line| self.remember(line));
        }
        let (ours, theirs) = (&mut self.summary, &replaced.summary);
        if theirs.is_over() && ours.score == theirs.score {
            ours.merge_review(&theirs.notes);
        }
        if !ours.is_over() {
            (ours.undos, ours.hints) = (ours.undos.max(theirs.undos), ours.hints.max(theirs.hints));
            ours.marks.raise(theirs.marks);
            if let Some(milliseconds) = &mut ours.notes.milliseconds {
                *milliseconds = theirs.notes.milliseconds.unwrap_or(0).max(*milliseconds);
            }
        }
        if ours.id == 0 && theirs.has_begun() {
            ours.id = theirs.id;
        }
        if let (Some(ours), Some(theirs)) = (&mut self.play, &replaced.play) {
            ours.win_card_dismissed |= theirs.win_card_dismissed;
        }
    }
}
