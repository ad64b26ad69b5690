//! The versions of the stored format, and the way from each to the next.
//!
//! A new field, key or backup part is no change of format: give it a default. Only data that an
//! older build would misread needs a [`Migration`].

use serde_json::{Map, Value};

/// One change of format, to one key.
pub(super) struct Migration {
    /// The key's name, without its prefix.
    key: &'static str,
    /// Rewrites the key's data from the format before; `None` if it is damaged.
    upgrade: fn(Value) -> Option<Value>,
}

/// Every change of format, oldest first. The first leads from version 1 to version 2.
pub(super) const MIGRATIONS: Migrations = Migrations(&[]);

/// The fields that a later build wrote and this one does not know. They are written back.
pub(super) type UnknownFields = Map<String, Value>;

/// Why stored data is not in use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// It cannot be read. It is set aside before its key is written again.
    Damaged,
    /// A later release wrote it in a later format. Its key is left alone.
    Newer,
}

pub(super) struct Migrations(&'static [Migration]);

impl Migrations {
    /// The version of a backup, and the newest that this build reads.
    pub(super) const fn latest(&self) -> u64 {
        1 + self.0.len() as u64
    }

    /// The version that `key` is written in. It rises only with that key's own migrations, so a
    /// tab of an older build can go on saving every other key.
    pub(super) fn version_of(&self, key: &str) -> u64 {
        self.steps(key).last().map_or(1, |(version, _)| version)
    }

    /// Brings the data of `key` from `version` to the present format.
    pub(super) fn upgrade(&self, key: &str, version: u64, data: Value) -> Result<Value, Fault> {
        self.check(version)?;
        let mut due = self.steps(key).filter(|&(result, _)| result > version);
        due.try_fold(data, |data, (_, step)| (step.upgrade)(data)).ok_or(Fault::Damaged)
    }

    pub(super) fn check(&self, version: u64) -> Result<(), Fault> {
        match version {
            0 => Err(Fault::Damaged),
            _ if version > self.latest() => Err(Fault::Newer),
            _ => Ok(()),
        }
    }

    /// The migrations of `key`, each with the version that it leads to.
    fn steps(&self, key: &str) -> impl Iterator<Item = (u64, &Migration)> {
        (2..).zip(self.0).filter(move |(_, step)| step.key == key)
    }
}

/// Adds the fields of `theirs` that `ours` lacks.
pub(super) fn keep_unknown(ours: &mut UnknownFields, theirs: UnknownFields) {
    for (name, value) in theirs {
        ours.entry(name).or_insert(value);
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const THREE_CHANGES: Migrations = Migrations(&[
        Migration { key: "a", upgrade: |data| Some(json!([data.as_u64()?])) },
        Migration { key: "b", upgrade: |_| Some(json!("b")) },
        Migration { key: "a", upgrade: |data| Some(json!({ "list": data })) },
    ]);

    #[test]
    fn data_goes_through_the_later_migrations_of_its_key_in_order() {
        let upgrade = |version, data| THREE_CHANGES.upgrade("a", version, data);
        let present = json!({ "list": [7] });
        assert_eq!(upgrade(1, json!(7)), Ok(present.clone()));
        assert_eq!(upgrade(3, json!([7])), Ok(present.clone()));
        assert_eq!(upgrade(4, present.clone()), Ok(present));
        assert_eq!(upgrade(1, json!("seven")), Err(Fault::Damaged));
        assert_eq!(upgrade(5, json!(7)), Err(Fault::Newer));
    }

    #[test]
    fn a_key_keeps_its_version_when_another_key_changes() {
        assert_eq!(["a", "b", "c"].map(|key| THREE_CHANGES.version_of(key)), [4, 3, 1]);
    }
}
