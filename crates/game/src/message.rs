//! Reads the page's messages, in the shapes of `bindings.ts`.
//!
//! serde's own way would add a seventh to the web build's first download: for each variant it makes
//! a reason for every error, and for a `tag` it reads everything twice. So here an error says nothing,
//! and an enum with no `tag` is also read from an object whose `type` names the variant.

use std::{error, fmt};

use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, DeserializeSeed, EnumAccess, IntoDeserializer, VariantAccess,
        Visitor,
        value::{MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Map, Value};

/// There is none if it does not fit its type.
pub fn read_message<T: DeserializeOwned>(message: &Value) -> Option<T> {
    T::deserialize(Message(message)).ok()
}

/// Declares an enum that is written with a `type`, for the page, and that a job's result holds too.
/// It can be read back only by [`read_message`], and so without serde's reader for a `tag`.
macro_rules! tagged {
    ($(#[$about:meta])* pub enum $name:ident $variants:tt) => {
        $(#[$about])*
        #[derive(serde::Serialize, specta::Type)]
        #[serde(tag = "type", rename_all = "camelCase")]
        pub enum $name $variants

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(message: D) -> Result<Self, D::Error> {
                use $name as Tagged;
                #[derive(serde::Deserialize)]
                #[serde(remote = "Tagged", rename_all = "camelCase")]
                enum Untagged $variants
                Untagged::deserialize(message)
            }
        }
    };
}
pub(crate) use tagged;

#[derive(Debug)]
struct Misfit;

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a message does not fit its type in bindings.ts")
    }
}

impl error::Error for Misfit {}

impl de::Error for Misfit {
    fn custom<T>(_: T) -> Self {
        Self
    }
}

#[derive(Clone, Copy)]
struct Message<'a>(&'a Value);

fn entries(map: &Map<String, Value>) -> impl de::MapAccess<'_, Error = Misfit> {
    MapDeserializer::new(map.iter().map(|(name, value)| (name.as_str(), Message(value))))
}

impl<'a> IntoDeserializer<'a, Misfit> for Message<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Message<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => visitor.visit_i64(number.as_i64().ok_or(Misfit)?),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => {
                visitor.visit_seq(SeqDeserializer::new(items.iter().map(Message)))
            }
            Value::Object(map) => visitor.visit_map(entries(map)),
        }
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        let (name, content) = match self.0 {
            Value::Object(map) => match map.get("type") {
                Some(name) => (name.as_str(), self.0),
                None => map
                    .iter()
                    .next()
                    .map(|(name, content)| (Some(&**name), content))
                    .ok_or(Misfit)?,
            },
            name => (name.as_str(), name),
        };
        visitor.visit_enum(Choice(name.ok_or(Misfit)?, Message(content)))
    }

    /// These two ask a visitor for only the one way in which the page writes them.
    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        visitor.visit_map(entries(self.0.as_object().ok_or(Misfit)?))
    }

    fn deserialize_identifier<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        visitor.visit_str(self.0.as_str().ok_or(Misfit)?)
    }

    forward_to_deserialize_any! {
        <W: Visitor<'a>>
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct seq tuple tuple_struct map ignored_any
    }
}

/// A variant's name and its content.
struct Choice<'a>(&'a str, Message<'a>);

impl<'a> EnumAccess<'a> for Choice<'a> {
    type Error = Misfit;
    type Variant = Message<'a>;

    fn variant_seed<V: DeserializeSeed<'a>>(
        self,
        seed: V,
    ) -> Result<(V::Value, Message<'a>), Misfit> {
        Ok((seed.deserialize(self.0.into_deserializer())?, self.1))
    }
}

impl<'a> VariantAccess<'a> for Message<'a> {
    type Error = Misfit;

    fn unit_variant(self) -> Result<(), Misfit> {
        Ok(())
    }

    fn newtype_variant_seed<T: DeserializeSeed<'a>>(self, seed: T) -> Result<T::Value, Misfit> {
        seed.deserialize(self)
    }

    fn tuple_variant<V: Visitor<'a>>(self, _: usize, visitor: V) -> Result<V::Value, Misfit> {
        self.deserialize_any(visitor)
    }

    fn struct_variant<V: Visitor<'a>>(
        self,
        fields: &'static [&str],
        visitor: V,
    ) -> Result<V::Value, Misfit> {
        self.deserialize_struct("", fields, visitor)
    }
}
