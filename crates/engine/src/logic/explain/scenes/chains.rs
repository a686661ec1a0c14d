//! The scenes of a chain: one for each strong link.

use super::{Diagram, Scene};
use crate::logic::Step;
use crate::logic::explain::words::link_keyword;
use crate::logic::proof::{Group, GroupLink, Proof, StrongLink};
use crate::{Candidate, CellSet};
use ninefold_text::{StepText, any_of, t};

impl Step {
    pub(super) fn chain_scenes(&self) -> Vec<Scene> {
        let links = self.strong_links();
        let mut scenes: Vec<_> = (0..links.len()).map(|index| self.link_scene(&links[..=index])).collect();
        let [first, last] = [links[0].ends[0], links[links.len() - 1].ends[1]];
        scenes.push(self.ending(t(match self.proof {
            Proof::Chain { .. } if first.cells == last.cells && first.digit == last.digit => StepText::ChainContradicts,
            Proof::Chain { closed: true, .. } => StepText::DrawnLoop,
            _ => StepText::DrawnChainEnds,
        })));
        scenes
    }

    /// The chain so far, with its newest link picked out.
    fn link_scene(&self, links: &[GroupLink]) -> Scene {
        let GroupLink { house, ends: [from, to] } = links[links.len() - 1];
        let (link, digit, cells) = (&link_keyword(links.len() - 1), &self.say(from.digit), &any_of(from.cells));
        let text = match &house {
            Some(house) => t(StepText::DrawnLinkInHouse {
                link,
                digit,
                within: &self.within(house),
                from: cells,
                to: &any_of(to.cells),
            }),
            None => t(StepText::DrawnLinkInCell { link, cell: cells, digit, other: &self.say(to.digit) }),
        };
        let (area, cells) = (house.into_iter().collect(), from.cells | to.cells);
        self.scene(text, Diagram { area, cells, ..self.drawing_of(&Proof::Grouped(links.to_vec())) })
    }

    /// The strong links of any sort of chain.
    pub(in crate::logic::explain) fn strong_links(&self) -> Vec<GroupLink> {
        let alone = |Candidate { cell, digit }| Group { cells: CellSet::of(cell), digit };
        match &self.proof {
            Proof::Grouped(links) => links.clone(),
            Proof::StrongLinks { digit, links } => {
                let group = |cells| Group { cells, digit: *digit };
                links
                    .iter()
                    .map(|&StrongLink { house, ends }| GroupLink { house: Some(house), ends: ends.map(group) })
                    .collect()
            }
            Proof::Chain { nodes, .. } => {
                let link = |ends: &[Candidate]| GroupLink {
                    house: self.house_of_link(ends[0], ends[1]),
                    ends: [alone(ends[0]), alone(ends[1])],
                };
                nodes.chunks_exact(2).map(link).collect()
            }
            _ => Vec::new(),
        }
    }
}
