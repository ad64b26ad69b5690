//! The school's page: the lessons, and the way to the player's puzzles.

use mulberry_app::view::{SchoolView, SkillView};

use crate::dom::{Node, elements};

elements! {
    pub(super) struct Page {
        count: ".passed-count",
        lessons: ".lessons",
        puzzles: ".puzzles p",
        mistakes: ".puzzles",
    }
}

impl Page {
    pub(super) fn fill(&self, school: &SchoolView) {
        self.count.text(&school.count);
        self.puzzles.text(&school.puzzles);
        self.mistakes.show(school.has_puzzles);
        self.lessons.clear();
        let mut index = 0;
        for part in school.lessons.chunk_by(|one, next| one.part == next.part) {
            self.lessons.append("h3").text(part[0].part);
            for lesson in part {
                let button = self.lessons.append_template("#t-lesson");
                button.set("data-link", &lesson.link).flag("data-passed", lesson.is_passed);
                button
                    .set_or_remove("aria-current", (school.next == Some(index)).then_some("step"));
                button.find(".title").text(lesson.title);
                button.find(".passed").show(lesson.is_passed);
                index += 1;
            }
        }
    }
}

/// Fills a section that names a skill, or hides it.
pub(super) fn fill_skill(section: &Node, skill: Option<&SkillView>) {
    section.show(skill.is_some());
    let Some(skill) = skill else { return };
    section.find("b").text(&skill.name);
    section.find("small").text(&skill.count);
    if let Some(button) = section.try_find("button") {
        button.show(skill.lesson.is_some()).set_or_remove("data-link", skill.lesson.as_deref());
    }
}
