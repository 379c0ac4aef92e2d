//! From links to pages, and from pages to addresses.

use super::{App, ModeName};
use crate::{
    assignment::Assignment,
    board::Change,
    lesson::Bookmark,
    link::Link,
    numbers::Notation,
    play::{PlayIntent, first_puzzle},
    refusal::{Verdict, require},
    shell::{Page, ShellIntent, Visit},
    time::Date,
};

impl App {
    pub(super) fn navigate(&mut self, intent: ShellIntent, change: &mut Change) -> Verdict {
        if intent.is_turning() {
            self.keep(true, change);
        }
        match intent {
            ShellIntent::Open { link, visit } => self.follow(&link, visit, change)?,
            ShellIntent::Go { page } => self.go(page)?,
            ShellIntent::Cover { covered } => self.shell.is_covered = covered,
            ShellIntent::Hide { hidden } => self.shell.is_hidden = hidden,
            ShellIntent::Today { day } => self.shell.today = Some(Date::of_day(day).day()),
            ShellIntent::DecimalComma { on } => {
                self.shell.notation = Notation { decimal_comma: on }
            }
        }
        Ok(())
    }

    /// An assignment is the only page until it is left.
    pub(super) fn go(&mut self, page: Page) -> Verdict {
        require(self.assignments.seat.is_none() && page != Page::Assignment)?;
        self.shell.page = page;
        self.shell.names_puzzle &= page == Page::Play;
        Ok(())
    }

    pub(super) fn page(&self) -> Page {
        if self.assignments.seat.is_some() { Page::Assignment } else { self.shell.page }
    }

    pub(super) fn address(&mut self) -> Option<String> {
        match self.page() {
            Page::Assignment => Some(self.assignments.seat.as_ref()?.assignment().to_string()),
            Page::Lesson => self.lesson.address(),
            Page::Present => Some(format!("{}&page=present", self.lesson.address()?)),
            Page::Play => {
                // The first puzzle's is bare, so that a bookmark made on a first visit resumes any game.
                let puzzle = self.play.attempt().puzzle();
                self.shell.names_puzzle |= puzzle != first_puzzle();
                Some(if self.shell.names_puzzle {
                    format!("puzzle={puzzle}")
                } else {
                    String::new()
                })
            }
            Page::Workshop => Some(self.workshop.address()),
            page => page.address(&self.shell.subject),
        }
    }

    fn follow(&mut self, text: &str, visit: Visit, change: &mut Change) -> Verdict {
        self.shell.visits = self.shell.visits.saturating_add(1);
        // A page that has been loaded again has no dialog.
        self.shell.is_covered &= visit == Visit::Back;
        let (link, left, mode) = (Link::read(text)?, self.page(), self.mode_name());
        let page = Page::of(&link);
        match visit {
            Visit::Back if mode == ModeName::Assignment => return Ok(()),
            _ if Assignment::is_in(&link) => return self.open_assignment(&link, visit),
            // The app itself was opened, and goes on where it was.
            Visit::Fresh if mode == ModeName::Assignment && page.is_none() => return Ok(()),
            _ => self.assignments.leave(),
        }
        self.go(page.unwrap_or_default())?;
        if let Some(subject) = link.text("of") {
            self.shell.subject = subject.chars().filter(char::is_ascii_alphanumeric).collect();
        }
        if page == Some(Page::Climb) {
            // Only choosing a link chooses its run, so that no reload begins one again.
            if visit == Visit::Fresh {
                self.climb.follow(&link, change)?;
            }
        } else if page == Some(Page::Workshop) {
            self.workshop.follow(&link)?;
        } else if link.has(Bookmark::KEY) {
            if visit == Visit::Fresh || mode != ModeName::Lesson {
                self.lesson.choose(Bookmark::read(&link)?, change)?;
            }
        } else if let Some(code) = link.text("puzzle") {
            self.shell.names_puzzle = true;
            let is_chosen = match visit {
                Visit::Fresh => true,
                // It must not take the player back from whatever they have gone on to in another tab.
                Visit::Reload => false,
                // Closing a dialog changes no puzzle, though one may have been chosen in it.
                Visit::Back => {
                    left != self.page() && code.parse() != Ok(self.play.attempt().puzzle())
                }
            };
            if is_chosen {
                self.play.apply(
                    PlayIntent::ChooseCode { code: code.into() },
                    &self.records.results,
                    &mut self.reviewer,
                    change,
                )?;
            }
        }
        Ok(())
    }

    /// Only a reload in mid-work is known to be the same pupil's.
    fn open_assignment(&mut self, link: &Link, visit: Visit) -> Verdict {
        // The page of a bad link is nowhere to come back to.
        if self.shell.page == Page::Assignment {
            self.shell.page = Page::Play;
        }
        let opened = Assignment::read(link).and_then(|assignment| {
            let goes_on = visit == Visit::Reload && self.assignments.is_under_way(&assignment);
            if goes_on { Ok(()) } else { self.assignments.open(assignment) }
        });
        opened.inspect_err(|_| {
            self.assignments.leave();
            self.shell.page = Page::Assignment;
        })
    }
}
