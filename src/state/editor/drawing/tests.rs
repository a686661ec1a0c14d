use super::*;
use ninefold_engine::{Point, Size};

/// A drawing and its sheet's layout, kept in step as the tools keep them.
struct Desk(Drawing, Layout);

fn cells(places: &[usize]) -> Vec<Cell> {
    places.iter().filter_map(|&place| Size::Nine.cell(place)).collect()
}

impl Desk {
    fn new(rule: Rule) -> Self {
        Self(Drawing::new(rule, Layout::CLASSIC), Layout::CLASSIC)
    }

    fn act(mut self, change: impl FnOnce(&mut Drawing, &Layout)) -> Self {
        change(&mut self.0, &self.1);
        self.1 = self.0.layout().unwrap_or(self.1);
        self
    }

    fn drag(self, places: &[usize]) -> Self {
        self.act(|drawing, layout| drawing.take(&cells(places), None, layout))
    }

    fn taps(self, places: &[usize]) -> Self {
        places.iter().fold(self, |desk, &place| desk.drag(&[place]))
    }

    fn tap_at(self, point @ [x, y]: Point) -> Self {
        let cell = Size::Nine.cell_at(y.div_euclid(100) as usize % 99, x.div_euclid(100) as usize % 99);
        let stroke = Vec::from_iter(cell.filter(|_| x >= 0 && y >= 0));
        self.act(|drawing, layout| drawing.take(&stroke, Some(point), layout))
    }

    fn keys(self, numbers: &[usize]) -> Self {
        numbers.iter().fold(self, |desk, &number| desk.act(|drawing, _| drawing.type_number(number)))
    }

    fn clues(&self) -> Vec<(Vec<usize>, Vec<usize>)> {
        let places = |clue: &Clue| clue.cells.iter().map(|&cell| Size::Nine.place(cell)).collect();
        self.1.clues().iter().map(|clue| (places(clue), clue.numbers.clone())).collect()
    }
}

#[test]
fn every_tool_makes_a_clue_that_it_can_remove_again() {
    for &rule in Rule::ALL.iter().filter(|rule| rule.place() != Place::Grid) {
        let desk = match rule.place() {
            Place::Slants => Desk::new(rule).drag(&[1, 9]),
            Place::Copies => Desk::new(rule).drag(&[0, 1]).taps(&[30]),
            _ => Desk::new(rule).drag(&[0, 1]),
        };
        let desk = if matches!(rule.numbers(), Numbers::Usually(_)) { desk } else { desk.keys(&[5]) };
        assert!(desk.1.has(rule) && !desk.0.is_unfinished(), "{rule}");
        let desk = if desk.0.cells.is_empty() { desk.drag(&[0, 1]) } else { desk.act(|drawing, _| drawing.remove()) };
        assert_eq!(desk.1, Layout::CLASSIC, "{rule}");
    }
}

#[test]
fn a_sum_is_typed_deleted_and_may_be_left_out() {
    let desk = Desk::new(Rule::CAGES).taps(&[0, 1, 2, 2]);
    assert_eq!(desk.clues(), [(vec![0, 1], vec![])]);
    let desk = desk.keys(&[1]);
    assert!(desk.0.fault().is_none() && desk.0.is_unfinished());
    let desk = desk.keys(&[9]);
    assert!(desk.0.fault().unwrap().contains("2 cells add up to 3 to 17"));
    let desk = desk.act(|drawing, _| drawing.delete_digit()).keys(&[0]).taps(&[2, 3]).keys(&[7]);
    assert_eq!(desk.clues(), [(vec![0, 1], vec![10]), (vec![2, 3], vec![7])]);
    assert_eq!(desk.taps(&[0, 9]).keys(&[8]).clues()[0], (vec![0, 1, 9], vec![8]));
}

#[test]
fn a_line_is_dragged_or_tapped_and_may_branch_or_close() {
    let lines = |desk: Desk| desk.clues().into_iter().map(|(cells, _)| cells).collect::<Vec<_>>();
    let new = || Desk::new(Rule::THERMOMETER);
    assert_eq!(lines(new().taps(&[20, 10, 1, 2, 2])), [[20, 10, 1]]);
    assert_eq!(lines(new().drag(&[0, 1]).drag(&[1, 2, 3]).drag(&[3, 2])), [[0, 1, 2]]);
    assert_eq!(lines(new().drag(&[0, 1]).drag(&[0, 9])), [[0, 1], [0, 9]]);
    assert_eq!(lines(new().drag(&[0, 1]).taps(&[0, 9])), [[0, 1], [0, 9]]);
    assert_eq!(lines(new().drag(&[0, 1]).drag(&[4, 5]).taps(&[1]).act(|drawing, _| drawing.remove())), [[4, 5]]);
    assert_eq!(lines(Desk::new(Rule::WHISPERS).drag(&[0, 1, 10, 9, 0])), [[0, 1, 10, 9, 0]]);
    let mut stroke = cells(&[0]);
    lengthen(&mut stroke, cells(&[21])[0], Size::Nine);
    assert_eq!(stroke, cells(&[0, 10, 20, 21]));
}

#[test]
fn a_tap_puts_a_mark_on_the_nearest_edge_corner_or_side() {
    let dots = Desk::new(Rule::XV).tap_at([95, 40]).keys(&[5]).tap_at([150, 108]);
    assert_eq!(dots.clues(), [(vec![0, 1], vec![5]), (vec![1, 10], vec![5])]);
    assert_eq!(dots.tap_at([150, 95]).clues().len(), 1);
    assert_eq!(Desk::new(Rule::RATIO).taps(&[9, 0]).clues(), [(vec![0, 9], vec![2])]);
    assert_eq!(Desk::new(Rule::QUADRUPLE).tap_at([110, 85]).keys(&[4, 4]).clues(), [(vec![0, 1, 9, 10], vec![4, 4])]);
    let sandwich = Desk::new(Rule::SANDWICH).tap_at([940, 150]);
    assert!(sandwich.0.is_unfinished());
    assert_eq!(sandwich.keys(&[0]).clues(), [((9..18).rev().collect(), vec![0])]);
    assert_eq!(Desk::new(Rule::LITTLE_KILLER).taps(&[10, 18]).keys(&[1, 2]).clues(), [(vec![2, 10, 18], vec![12])]);
}

#[test]
fn a_region_ends_when_it_is_full() {
    let desk = Desk::new(Rule::REGIONS).drag(&[0, 1, 2, 3, 4]).taps(&[5, 6, 7, 8, 9]);
    assert_eq!(desk.1.blocks().iter().map(|block| block.len()).collect::<Vec<_>>(), [9, 1, 71]);
}

#[test]
fn a_sum_that_cannot_be_leaves_no_earlier_one_and_must_be_mended_first() {
    let mut drawing = Drawing::new(Rule::CAGES, Layout::CLASSIC);
    drawing.take(&Vec::from_iter(Size::Nine.cells().iter().take(2)), None, &Layout::CLASSIC);
    drawing.type_number(1);
    assert!(drawing.fault().is_none() && !drawing.may_be_left() && drawing.fault().is_some());
    [7, 1].into_iter().for_each(|digit| drawing.type_number(digit));
    assert!(drawing.without_wrong_number().unwrap().clues()[0].numbers.is_empty() && !drawing.may_be_left());
    drawing.delete_digit();
    assert!(drawing.may_be_left() && drawing.layout().unwrap().clues()[0].numbers == [7]);
}
