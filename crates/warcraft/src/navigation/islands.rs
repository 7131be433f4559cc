//! Which open cells are connected, so that no search is spent on a goal that cannot be reached.

use super::grid::{Barrier, Grid};
use glam::IVec2;

/// Open cells side by side.
#[derive(Clone, Copy)]
struct Run {
    first: i32,
    last: i32,
    /// While they are being joined, the index of an earlier run of its island, or its own.
    island: usize,
}

pub struct Islands {
    runs: Vec<Run>,
    /// Where each row's runs start, and where the last row's end.
    rows: Vec<usize>,
}

impl Islands {
    pub fn find(grid: &Grid, barrier: Barrier) -> Islands {
        let (mut runs, mut rows) = (Vec::<Run>::new(), vec![0]);
        let mut below = 0..0;
        for y in 0..grid.size.y {
            let (start, mut first) = (runs.len(), None);
            for (open, x) in grid.row(y, barrier).chain([false]).zip(0..) {
                match (open, first) {
                    (true, None) => first = Some(x),
                    (false, Some(from)) => {
                        runs.push(Run { first: from, last: x - 1, island: runs.len() });
                        first = None;
                    }
                    _ => {}
                }
            }
            let mut here = start..runs.len();
            while !below.is_empty() && !here.is_empty() {
                let (lower, upper) = (runs[below.start], runs[here.start]);
                if lower.first <= upper.last && upper.first <= lower.last {
                    let roots = [below.start, here.start].map(|run| root(&mut runs, run));
                    runs[roots[0].max(roots[1])].island = roots[0].min(roots[1]);
                }
                if lower.last < upper.last { &mut below } else { &mut here }.start += 1;
            }
            below = start..runs.len();
            rows.push(runs.len());
        }
        for index in 0..runs.len() {
            runs[index].island = runs[runs[index].island].island;
        }
        Islands { runs, rows }
    }

    fn row(&self, y: i32) -> &[Run] {
        match self.rows.get(y as usize..) {
            Some(&[start, end, ..]) => &self.runs[start..end],
            _ => &[],
        }
    }

    fn island(&self, cell: IVec2) -> Option<usize> {
        let row = self.row(cell.y);
        let run = row.get(row.partition_point(|run| run.last < cell.x))?;
        (run.first <= cell.x).then_some(run.island)
    }

    /// The cell nearest to `goal` that can be reached from `start`; of equals, the one nearest to `start`.
    pub fn nearest(&self, start: IVec2, goal: IVec2) -> IVec2 {
        let island = self.island(start);
        if self.island(goal) == island {
            return goal;
        }
        let rank = |cell: IVec2| (cell.distance_squared(goal), cell.distance_squared(start));
        let mut best = start;
        for rise in 0..self.rows.len() as i32 {
            if rise * rise > rank(best).0 {
                break;
            }
            for y in [goal.y - rise, goal.y + rise] {
                let own = self.row(y).iter().filter(|run| Some(run.island) == island);
                let cells = own.map(|run| IVec2::new(goal.x.clamp(run.first, run.last), y));
                best = cells.fold(best, |best, cell| std::cmp::min_by_key(best, cell, |&it| rank(it)));
            }
        }
        best
    }
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].island != index {
        runs[index].island = runs[runs[index].island].island;
        index = runs[index].island;
    }
    index
}
