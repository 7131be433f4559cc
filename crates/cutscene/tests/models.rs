//! The models that real maps import.

use cutscene::Options;
use std::path::PathBuf;

#[test]
#[ignore = "needs the corpus"]
fn every_imported_model_loads_whole() {
    let corpus = PathBuf::from(std::env::var("CUTSCENE_CORPUS").expect("CUTSCENE_CORPUS names the corpus"));
    for (map, count) in
        [("containers/jurassic.w3x", 28), ("missions/minas-tirith.w3x", 63), ("missions/teamwork.w3x", 31)]
    {
        let path = corpus.join("warcraft").join(map);
        let (described, stage) =
            (cutscene::inspect(&path).unwrap(), cutscene::open(&path, &Options::default()).unwrap().stage());
        let members = described["members"].as_array().unwrap().iter().filter_map(|name| name.as_str());
        let models = members.filter(|name| name.to_lowercase().ends_with(".mdx"));
        let puppets: Vec<_> = models.map(|name| stage.assets.puppet(name).expect(name)).collect();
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
