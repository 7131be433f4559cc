//! What is wrong with a file, and where.

/// Its path grows at the front as it is handed outwards.
#[derive(Debug, Default)]
pub struct Fault {
    path: String,
    position: Option<String>,
    pub cause: String,
}

pub type Outcome<T = ()> = Result<T, Fault>;

impl Fault {
    pub fn new(cause: impl ToString) -> Fault {
        Fault { cause: cause.to_string(), ..Fault::default() }
    }

    pub fn within(mut self, field: &str) -> Fault {
        let dot = if self.path.is_empty() || self.path.starts_with('[') { "" } else { "." };
        self.path = format!("{field}{dot}{}", self.path);
        self
    }

    pub fn in_item(self, index: usize) -> Fault {
        self.within(&format!("[{index}]"))
    }

    pub fn on_line(self, line: usize, column: Option<usize>) -> Fault {
        let column = column.map(|column| format!(", column {column}")).unwrap_or_default();
        Fault { position: Some(format!("line {line}{column}")), ..self }
    }

    /// Such as `lines[2].start (line 9, column 14)`.
    pub fn place(&self) -> String {
        match (&*self.path, &self.position) {
            ("", None) => "its top level".into(),
            ("", Some(position)) => position.clone(),
            (path, None) => path.into(),
            (path, Some(position)) => format!("{path} ({position})"),
        }
    }
}

/// Fails at a field, unless a rule holds.
pub fn require(holds: bool, field: &str, cause: impl std::fmt::Display) -> Outcome {
    if holds { Ok(()) } else { Err(Fault::new(cause).within(field)) }
}

/// Does something for each item of a list, and names the one that fails.
pub fn each<T, U>(
    field: &str,
    items: impl IntoIterator<Item = T>,
    mut work: impl FnMut(T) -> Outcome<U>,
) -> Outcome<Vec<U>> {
    let place = |fault: Fault, index| fault.in_item(index).within(field);
    items.into_iter().enumerate().map(|(index, item)| work(item).map_err(|it| place(it, index))).collect()
}

/// The items in the order of their times, each with its index in the file.
pub fn in_order<T>(items: &[T], time: impl Fn(&T) -> scene::Time) -> Vec<(usize, &T)> {
    let mut ordered = Vec::from_iter(items.iter().enumerate());
    ordered.sort_by_key(|(_, item)| time(item));
    ordered
}

impl From<serde_json::Error> for Fault {
    fn from(error: serde_json::Error) -> Fault {
        let fault = Fault::new(crate::json::cause(&error));
        // An error in a tree, and not in a text, has no line.
        if error.line() == 0 { fault } else { fault.on_line(error.line(), Some(error.column())) }
    }
}

impl From<serde_path_to_error::Error<serde_json::Error>> for Fault {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Fault {
        let path = error.path().to_string();
        Fault::from(error.into_inner()).within(path.trim_start_matches('.'))
    }
}
