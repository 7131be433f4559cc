//! Each part of the format is declared once. Its parser, its printer and its schema follow from that.

/// The object that stands for a struct. An optional field is left out where it is as in the `blank` one.
/// `key as field` gives a field another name in the file.
macro_rules! mirror {
    (
        $(#[$about:meta])* $form:ident $title:literal for $type:ty = $blank:expr;
        required { $($(#[$r_about:meta])* $r_key:ident $(as $r_field:tt)?: $r_type:ty,)* }
        optional { $($(#[$about_key:meta])* $key:ident $(as $field:tt)?: $field_type:ty,)* }
    ) => {
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename = $title, expecting = "an object in { }")]
        $(#[$about])*
        pub struct $form {
            $($(#[$r_about])* $r_key: <$r_type as super::stored::Stored>::Form,)*
            $(
                $(#[$about_key])*
                #[serde(default, skip_serializing_if = "super::forms::Given::is_absent")]
                $key: super::forms::Given<<$field_type as super::stored::Stored>::Form>,
            )*
        }

        impl super::stored::Stored for $type {
            type Form = $form;

            fn store(&self, writer: &mut super::stored::Writer) -> $form {
                let _blank: $type = $blank;
                $form {
                    $($r_key: writer.within(key!($r_key), |writer| {
                        super::stored::Stored::store(&field!(self, $($r_field)? $r_key), writer)
                    }),)*
                    $($key: writer.optional(
                        key!($key),
                        &field!(self, $($field)? $key),
                        &field!(_blank, $($field)? $key),
                    ),)*
                }
            }

            #[allow(clippy::field_reassign_with_default, reason = "most of the types are not exhaustive")]
            fn load(form: $form, reader: &mut super::stored::Reader) -> super::fault::Outcome<$type> {
                let mut value: $type = $blank;
                $(field!(value, $($r_field)? $r_key) = reader.field(key!($r_key), form.$r_key)?;)*
                $(if let Some(given) = form.$key.0 {
                    field!(value, $($field)? $key) = reader.field(key!($key), given)?;
                })*
                Ok(value)
            }
        }
    };
}

macro_rules! field {
    ($value:ident, $name:tt $($_key:tt)?) => {
        $value.$name
    };
}

macro_rules! key {
    (r#move) => {
        "move"
    };
    ($key:ident) => {
        stringify!($key)
    };
}

/// Likewise for a struct that only the format has, which this declares too.
macro_rules! record {
    (
        $(#[$about:meta])* $form:ident $title:literal for $name:ident;
        required { $($(#[$r_about:meta])* $r_key:ident: $r_type:ty,)* }
        optional { $($(#[$about_key:meta])* $key:ident: $type:ty,)* }
    ) => {
        #[derive(Clone, Default, PartialEq)]
        pub struct $name {
            $(pub $r_key: $r_type,)*
            $(pub $key: $type,)*
        }

        mirror! {
            $(#[$about])* $form $title for $name = $name::default();
            required { $($(#[$r_about])* $r_key: $r_type,)* }
            optional { $($(#[$about_key])* $key: $type,)* }
        }
    };
}

/// The words that stand for an enum's variants. One that is not listed is written as the first.
macro_rules! words {
    ($(#[$about:meta])* $form:ident $title:literal for $type:ident { $first:ident, $($variant:ident),* $(,)? }) => {
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[serde(rename = $title, rename_all = "snake_case")]
        $(#[$about])*
        pub enum $form {
            $first,
            $($variant,)*
        }

        converted!($type as $form, |value| match value {
            $($type::$variant => $form::$variant,)*
            _ => $form::$first,
        }, |form| Ok(match form {
            $form::$first => $type::$first,
            $($form::$variant => $type::$variant,)*
        }));
    };
}

/// A type whose form depends on nothing else.
macro_rules! converted {
    ($type:ty as $form:ty, |$value:ident| $store:expr, |$given:ident| $load:expr) => {
        impl super::stored::Stored for $type {
            type Form = $form;

            fn store(&self, _: &mut super::stored::Writer) -> $form {
                let $value = self;
                $store
            }

            fn load($given: $form, _: &mut super::stored::Reader) -> super::fault::Outcome<$type> {
                $load
            }
        }
    };
}
