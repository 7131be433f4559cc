use glam::Vec2;
use scene::{Corner, Stage, Terrain};
use std::sync::Arc;

/// The camera's base height is the mean over this many corners each way.
const CAMERA_REACH: usize = 4;

/// A rectangle whose `min` is never beyond its `max`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
    pub min: Vec2,
    pub max: Vec2,
}

impl Area {
    pub fn around(points: impl IntoIterator<Item = Vec2>) -> Area {
        let areas = points.into_iter().map(|point| Area { min: point, max: point });
        areas.reduce(|a, b| Area { min: a.min.min(b.min), max: a.max.max(b.max) }).unwrap_or_default()
    }

    pub fn center(self) -> Vec2 {
        self.min.midpoint(self.max)
    }

    pub fn contains(self, point: Vec2) -> bool {
        point.cmpge(self.min).all() && point.cmple(self.max).all()
    }

    pub fn clamp(self, point: Vec2) -> Vec2 {
        point.max(self.min).min(self.max)
    }
}

/// The heights that units and the camera follow.
pub struct Ground {
    stage: Arc<Stage>,
}

impl Ground {
    pub fn new(stage: Arc<Stage>) -> Ground {
        Ground { stage }
    }

    pub fn terrain(&self) -> &Terrain {
        self.stage.terrain.as_ref().expect("a map's stage has terrain")
    }

    pub fn area(&self) -> Area {
        Area { min: self.terrain().origin(), max: self.terrain().far_corner() }
    }

    pub fn height(&self, point: Vec2) -> f32 {
        self.terrain().height_at(point)
    }

    /// The higher of ground and water.
    pub fn surface(&self, point: Vec2) -> f32 {
        self.height(point).max(self.terrain().water_at(point).unwrap_or(f32::MIN))
    }

    /// The surface, averaged so widely that a pan across a cliff stays smooth.
    pub fn camera_base(&self, point: Vec2) -> f32 {
        let terrain = self.terrain();
        let (column, row, within) = terrain.locate(point);
        let surface = |corner: &Corner| (corner.ground + corner.rise).max(corner.water.unwrap_or(f32::MIN));
        // Blending the four corners' means weights the outermost rows and columns by the point's place.
        let last = 2 * CAMERA_REACH + 1;
        let weight = |step: usize, share: f32| match step {
            0 => 1.0 - share,
            _ if step == last => share,
            _ => 1.0,
        };
        let mut sum = 0.0;
        for y in 0..=last {
            for x in 0..=last {
                let at = |start: usize, step: usize| (start + step).saturating_sub(CAMERA_REACH);
                let corner = terrain.corner(at(column, x), at(row, y));
                sum += f64::from(surface(corner) * weight(x, within.x) * weight(y, within.y));
            }
        }
        (sum / (last * last) as f64) as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_camera_base_is_the_mean_of_nine_by_nine_corners() {
        let mut corners = vec![Corner::default(); 21 * 21];
        corners[10 * 21 + 10].rise = 810.0;
        corners[10 * 21 + 9].water = Some(81.0);
        let mut stage = Stage::default();
        stage.terrain = Terrain::new(Vec2::splat(-1280.0), 128.0, 21, corners);
        let ground = Ground::new(Arc::new(stage));
        assert_eq!(ground.camera_base(Vec2::ZERO), 11.0);
        assert_eq!(ground.camera_base(Vec2::new(512.0, 0.0)), 10.0);
        assert_eq!(ground.camera_base(Vec2::new(576.0, 0.0)), 5.0);
        assert_eq!(ground.camera_base(Vec2::new(640.0, 0.0)), 0.0);
    }
}
