//! Having a picture read, and pointing out its grid's corners.

use crate::platform::{files::Blob, files::LocalAddress, worker::Worker};
use crate::state::{draft::Draft, failure::Failure, task::Task};
use gloo_timers::future::sleep;
use leptos::prelude::*;
use ninefold_photo::{Corners, PictureError};
use ninefold_text::{Text, t};
use ninefold_worker::{PictureFault, PictureRead, ReadPicture};
use std::{sync::Arc, time::Duration};

const FIRST_CORNERS: Corners = [[0.15, 0.15], [0.85, 0.15], [0.85, 0.85], [0.15, 0.85]];

#[derive(Clone)]
struct Original {
    file: Blob,
    address: LocalAddress,
    corners: Corners,
}

/// The picture that the board was read from.
#[derive(Clone, Default)]
pub(super) struct Picture {
    /// A `data:` address, or nothing.
    pub straightened: Arc<str>,
    /// Its file is not kept across a reload.
    original: Option<Original>,
}

impl Picture {
    pub fn without_file(straightened: String) -> Self {
        Self { straightened: straightened.into(), original: None }
    }
}

#[derive(Clone, Copy)]
pub struct Photo {
    picture: RwSignal<Picture, LocalStorage>,
    /// The file whose corners are being pointed out: that picture's, or one in which no grid was found.
    placing: RwSignal<Option<Original>, LocalStorage>,
    reading: Task,
    problem: RwSignal<Option<String>>,
    /// Counts the pictures that were read.
    arrivals: RwSignal<u32>,
}

impl Photo {
    pub(super) fn new(draft: Draft) -> Self {
        let picture = RwSignal::new_local(Picture::without_file(draft.read()));
        draft.follow(move || picture.read().straightened.to_string());
        Self {
            picture,
            placing: RwSignal::new_local(None),
            reading: Task::new(),
            problem: RwSignal::default(),
            arrivals: RwSignal::default(),
        }
    }

    pub fn straightened(self) -> Option<String> {
        Some(self.picture.read().straightened.to_string()).filter(|address| address.starts_with("data:image/"))
    }

    pub fn has_original(self) -> bool {
        self.picture.read().original.is_some()
    }

    /// The address of the file whose corners are being pointed out.
    pub fn original(self) -> Option<String> {
        Some(self.placing.read().as_ref()?.address.to_string())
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
        self.placing.read().is_some()
    }

    pub fn place_corners(self, is_placing: bool) {
        self.cancel();
        self.placing.set(self.picture().original.filter(|_| is_placing));
    }

    pub fn corners(self) -> Corners {
        self.placing.read().as_ref().map_or(FIRST_CORNERS, |original| original.corners)
    }

    /// Moves a corner by shares of the picture's width and height.
    pub fn move_corner(self, index: usize, across: f32, down: f32) {
        if let Some([x, y]) = self.placing.write().as_mut().map(|original| &mut original.corners[index]) {
            (*x, *y) = ((*x + across).clamp(0.0, 1.0), (*y + down).clamp(0.0, 1.0));
        }
    }

    fn cancel(self) {
        self.reading.cancel();
        Worker::PICTURES.stop();
        self.problem.set(None);
    }

    pub(super) fn forget(self) {
        self.cancel();
        self.picture.set(Picture::default());
    }

    pub(super) fn picture(self) -> Picture {
        self.picture.get_untracked()
    }

    pub(super) fn show(self, picture: Picture) {
        if picture.straightened != self.picture().straightened {
            self.cancel();
            self.picture.set(picture);
        }
    }

    /// The file whose corners are being pointed out, with them.
    pub(super) fn placed_corners(self) -> Option<(Blob, Corners)> {
        self.placing.get_untracked().map(|original| (original.file, original.corners))
    }

    /// `take` is given what was read, and a way to show its picture.
    pub(super) fn read(
        self,
        file: Blob,
        corners: Option<Corners>,
        take: impl FnOnce(&PictureRead, &dyn Fn()) + 'static,
    ) {
        self.cancel();
        self.reading.start(async move {
            let answer = Worker::PICTURES.run_on(ReadPicture(corners), &file).await;
            let original = |corners| Some(Original { address: LocalAddress::of(&file), file: file.clone(), corners });
            let problem = match answer {
                Ok(Ok(read)) => {
                    // An offer to undo would end with the dialog, so that closes first.
                    self.placing.set(None);
                    sleep(Duration::ZERO).await;
                    let picture =
                        Picture { straightened: read.straightened.as_str().into(), original: original(read.corners) };
                    untrack(|| take(&read, &|| self.picture.set(picture.clone())));
                    return *self.arrivals.write() += 1;
                }
                Ok(Err(PictureFault::Refused(PictureError::NoGrid))) if corners.is_some() => t(Text::CornersCrossed),
                Ok(Err(PictureFault::Refused(error @ PictureError::NoGrid))) => {
                    self.placing.set(original(FIRST_CORNERS));
                    error.to_string()
                }
                Ok(Err(PictureFault::Refused(error))) => error.to_string(),
                Ok(Err(PictureFault::Format)) => t(Text::PictureFormat),
                Ok(Err(PictureFault::Browser)) => t(Text::PictureNotOpened),
                Err(no_answer) => Failure::from(no_answer).message(),
            };
            self.problem.set(Some(problem));
        });
    }
}
