//! Having a picture read, and pointing out its grid's corners.

use super::Editor;
use crate::platform::{files::Blob, files::LocalAddress, worker::Worker};
use crate::state::{draft::Draft, failure::Failure, task::Task};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use ninefold_photo::{Corners, PictureError};
use ninefold_text::{Text, t};
use ninefold_worker::{PictureFault, ReadPicture};
use std::{sync::Arc, time::Duration};

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone)]
struct Original {
    file: Blob,
    address: LocalAddress,
}

#[derive(Clone, Copy)]
pub struct Photo {
    /// A `data:` address, or nothing.
    straightened: RwSignal<Arc<str>>,
    /// The last file, which is not kept across a reload.
    original: RwSignal<Option<Original>, LocalStorage>,
    corners: RwSignal<Corners>,
    is_placing_corners: RwSignal<bool>,
    reading: Task,
    problem: RwSignal<Option<String>>,
    /// Counts the pictures that were read.
    arrivals: RwSignal<u32>,
}

impl Photo {
    pub(super) fn new(draft: Draft) -> Self {
        let straightened = RwSignal::new(Arc::<str>::from(draft.read()));
        draft.follow(move || straightened.read().to_string());
        Self {
            straightened,
            original: RwSignal::new_local(None),
            corners: RwSignal::new(FIRST_CORNERS),
            is_placing_corners: RwSignal::default(),
            reading: Task::new(),
            problem: RwSignal::default(),
            arrivals: RwSignal::default(),
        }
    }

    pub fn straightened(self) -> Option<String> {
        Some(self.straightened.read().to_string()).filter(|address| address.starts_with("data:image/"))
    }

    pub fn original(self) -> Option<String> {
        Some(self.original.read().as_ref()?.address.to_string())
    }

    pub fn is_reading(self) -> bool {
        self.reading.is_running()
    }

    pub fn problem(self) -> Option<String> {
        self.problem.get()
    }

    pub fn arrivals(self) -> u32 {
        self.arrivals.get()
    }

    pub fn is_placing_corners(self) -> bool {
        self.is_placing_corners.get()
    }

    pub fn place_corners(self, is_placing: bool) {
        self.cancel();
        self.is_placing_corners.set(is_placing);
    }

    pub fn corners(self) -> Corners {
        self.corners.get()
    }

    /// Moves a corner by shares of the picture's width and height.
    pub fn move_corner(self, index: usize, across: f32, down: f32) {
        let [x, y] = &mut self.corners.write()[index];
        (*x, *y) = ((*x + across).clamp(0.0, 1.0), (*y + down).clamp(0.0, 1.0));
    }

    fn cancel(self) {
        self.reading.cancel();
        Worker::PICTURES.stop();
        self.problem.set(None);
    }

    pub(super) fn forget(self) {
        self.cancel();
        self.straightened.set(Arc::default());
        self.original.set(None);
    }

    pub(super) fn way_back(self) -> impl Fn() + Send + Sync + use<> {
        let straightened = self.straightened.get_untracked();
        move || {
            if *self.straightened.read_untracked() != straightened {
                self.forget();
                self.straightened.set(straightened.clone());
            }
        }
    }
}

impl Editor {
    pub fn read_picture(self, file: Blob) {
        self.read(file, None);
    }

    pub fn read_within_corners(self) {
        if let Some(original) = self.photo.original.get_untracked() {
            self.read(original.file, Some(self.photo.corners.get_untracked()));
        }
    }

    fn read(self, file: Blob, corners: Option<Corners>) {
        let photo = self.photo;
        photo.cancel();
        photo.reading.start(async move {
            let answer = Worker::PICTURES.run_on(ReadPicture(corners), &file).await;
            let keep = |corners| {
                photo.original.set(Some(Original { address: LocalAddress::of(&file), file: file.clone() }));
                photo.corners.set(corners);
            };
            let problem = match answer {
                Ok(Ok(read)) => {
                    // An offer to undo would end with the dialog, so that closes first.
                    photo.is_placing_corners.set(false);
                    sleep(Duration::ZERO).await;
                    untrack(|| self.take_reading(&read.cells));
                    keep(read.corners);
                    photo.straightened.set(read.straightened.into());
                    return *photo.arrivals.write() += 1;
                }
                Ok(Err(PictureFault::Refused(PictureError::NoGrid))) if corners.is_some() => t(Text::CornersCrossed),
                Ok(Err(PictureFault::Refused(error @ PictureError::NoGrid))) => {
                    keep(FIRST_CORNERS);
                    photo.is_placing_corners.set(true);
                    error.to_string()
                }
                Ok(Err(PictureFault::Refused(error))) => error.to_string(),
                Ok(Err(PictureFault::Format)) => t(Text::PictureFormat),
                Ok(Err(PictureFault::Browser)) => t(Text::PictureNotOpened),
                Err(no_answer) => Failure::from(no_answer).message(),
            };
            photo.problem.set(Some(problem));
        });
    }
}
