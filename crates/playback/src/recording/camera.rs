use super::tracer::{Tolerance, Tracer};
use scene::{Camera, CameraPath, Time, Vec3};

pub struct CameraTracer {
    path: CameraPath,
    /// The eye, the target and the up direction.
    vectors: [Tracer<Vec3>; 3],
    /// As [`numbers`] gives them.
    numbers: [Tracer<f32>; 6],
}

fn numbers(camera: &Camera) -> [f32; 6] {
    let angle = if camera.aspect.is_some() { camera.fov } else { camera.vertical_fov };
    [angle, camera.fov, camera.near, camera.far, camera.band[0], camera.band[1]]
}

impl CameraTracer {
    pub fn new(tolerance: Tolerance) -> CameraTracer {
        CameraTracer {
            path: CameraPath::default(),
            vectors: [tolerance, tolerance, Tolerance { length: 0.0002 }].map(Tracer::new),
            // The far plane counts in thousands of units, where the last bits of a float are coarse.
            numbers: [1.0, 1.0, 1.0, 100.0, 1.0, 1.0].map(|scale| Tracer::new(tolerance).coarser(scale)),
        }
    }

    pub fn add(&mut self, time: Time, camera: &Camera) {
        (self.path.fov_is_vertical, self.path.aspect) =
            (camera.aspect.is_none(), camera.aspect.unwrap_or(self.path.aspect));
        self.vectors
            .iter_mut()
            .zip([camera.eye, camera.target, camera.up])
            .for_each(|(it, value)| it.add(time, value));
        self.numbers.iter_mut().zip(numbers(camera)).for_each(|(it, value)| it.add(time, value));
    }

    /// Of several cuts at one time, the last gives the name.
    pub fn cut(&mut self, time: Time, name: Option<String>, camera: &Camera) {
        self.vectors.iter_mut().for_each(Tracer::cut);
        self.numbers.iter_mut().for_each(Tracer::cut);
        self.add(time, camera);
        self.path.cuts.pop_if(|last| *last == time);
        self.path.cuts.push(time);
        self.path.names.extend(name.map(|name| (time, name)));
    }

    pub fn path(self) -> CameraPath {
        let mut path = self.path;
        [path.eye, path.target, path.up] = self.vectors.map(Tracer::curve);
        [path.fov, path.authored_fov, path.near, path.far, path.band_bottom, path.band_top] =
            self.numbers.map(Tracer::curve);
        path.authored_fov = Some(path.authored_fov).filter(|curve| *curve != path.fov).unwrap_or_default();
        path
    }
}
