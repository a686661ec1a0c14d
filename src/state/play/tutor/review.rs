//! A review's moments, gathered by what there is to learn from them.

use ninefold_engine::Technique;
use ninefold_game::Incident;
use ninefold_worker::MomentView;
use std::cmp::Reverse;

/// The moments at which one technique was the next step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Topic {
    pub technique: Technique,
    /// Their places in the review.
    pub moments: Vec<usize>,
}

impl Topic {
    /// The one that mattered most comes first.
    pub fn all(moments: &[MomentView]) -> Vec<Self> {
        let techniques = moments.iter().map(|moment| Some(moment.step.as_ref()?.technique));
        Self::gather(
            &techniques.zip(moments).map(|(technique, moment)| (technique, moment.incident)).collect::<Vec<_>>(),
        )
    }

    fn gather(moments: &[(Option<Technique>, Incident)]) -> Vec<Self> {
        let mut topics: Vec<Self> = Vec::new();
        for (place, technique) in moments.iter().enumerate().filter_map(|(place, moment)| Some((place, moment.0?))) {
            match topics.iter_mut().find(|topic| topic.technique == technique) {
                Some(topic) => topic.moments.push(place),
                None => topics.push(Self { technique, moments: vec![place] }),
            }
        }
        topics.sort_by_key(|topic| Reverse(topic.moments.iter().map(|&place| weight(moments[place].1)).sum::<u32>()));
        topics
    }
}

/// A wrong digit says more about what to learn than a wait does, and a lucky one least.
fn weight(incident: Incident) -> u32 {
    match incident {
        Incident::Mistake(_) => 4,
        Incident::Hint | Incident::Reveal(_) => 3,
        Incident::LongThink(_) => 2,
        Incident::Leap(_) => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Technique::{HiddenSingle, Pointing};

    #[test]
    fn moments_of_one_technique_are_one_topic_and_the_weightiest_leads() {
        let (think, hint) = ((Some(Pointing), Incident::LongThink(60)), (Some(HiddenSingle), Incident::Hint));
        let topics = Topic::gather(&[think, hint, (None, Incident::Hint), hint]);
        let expected = [(HiddenSingle, vec![1, 3]), (Pointing, vec![0])];
        assert_eq!(topics, expected.map(|(technique, moments)| Topic { technique, moments }));
    }
}
