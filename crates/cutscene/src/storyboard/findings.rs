use super::html::{Html, text};
use crate::check::{Fault, advice, summary};

pub fn section(faults: &[Fault]) -> Html {
    let body = match faults {
        [] => "<p>None.</p>".into(),
        _ => format!("<ul>\n{}</ul>", Html::from_iter(faults.iter().map(item))),
    };
    format!("<section id=\"findings\">\n<h2>Findings</h2>\n{body}\n</section>\n")
}

fn item(fault: &Fault) -> Html {
    let finding = &fault.finding;
    let places = [
        Some(finding.code.into()),
        finding.source.as_ref().map(ToString::to_string),
        fault.scene.as_ref().map(|scene| format!("scene {scene}")),
        finding.time.map(|time| format!("at {time}")),
    ];
    format!(
        "<li class=\"{severity}\"><span class=\"tag\">{severity}</span><div><p>{}</p><p class=\"times\">{}</p>{}</div></li>\n",
        text(&summary(fault)),
        text(&Vec::from_iter(places.into_iter().flatten()).join(" · ")),
        advice(fault).map(|advice| format!("<p class=\"advice\">{}</p>", text(advice))).unwrap_or_default(),
        severity = finding.severity,
    )
}
