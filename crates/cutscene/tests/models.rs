//! The models that real maps import.

mod common;

use common::outside::{imported_models, maps};
use cutscene::Options;

#[test]
#[ignore = "needs the corpus"]
fn every_imported_model_loads_whole() {
    for (map, count) in
        [("containers/jurassic.w3x", 28), ("missions/minas-tirith.w3x", 63), ("missions/teamwork.w3x", 31)]
    {
        let stage = cutscene::open(maps(map), &Options::default()).unwrap().stage();
        let models = imported_models(&maps(map));
        let puppets: Vec<_> = models.iter().map(|name| stage.assets.puppet(name).expect(name)).collect();
        assert_eq!(puppets.len(), count, "{map}");

        let walks = |puppet: &&std::sync::Arc<cutscene::puppet::Puppet>| {
            let walk = puppet.sequences.iter().find(|it| it.words == ["walk"]);
            let moments = walk.map(|walk| [0.0, 0.25].map(|share| walk.moment(walk.seconds() * share, 0.0)));
            moments.is_some_and(|[a, b]| {
                puppet.nodes.iter().any(|it| it.motion.turn.at(a) != it.motion.turn.at(b))
            })
        };
        assert!(puppets.iter().filter(walks).count() >= 4, "{map}");
        let mut paints = puppets.iter().flat_map(|puppet| &puppet.paints);
        assert!(paints.any(|paint| stage.assets.image(&paint.path).is_some()), "{map}");
        assert!(!stage.assets.problems().iter().any(|problem| problem.contains("damaged")), "{map}");
    }
}
