//! Reads JSON with an error that says nothing. The page is typed, so nobody would read the reason, and
//! the code that gives one for every field of every intent would be a tenth of the first download.

use std::{error, fmt};

use serde::{
    Deserializer,
    de::{
        self, DeserializeOwned, IntoDeserializer, Visitor,
        value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer},
    },
    forward_to_deserialize_any,
};
use serde_json::{Map, Value};

pub fn from_str<T: DeserializeOwned>(text: &str) -> Option<T> {
    T::deserialize(Json(&serde_json::from_str(text).ok()?)).ok()
}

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
struct Json<'a>(&'a Value);

fn entries(map: &Map<String, Value>) -> impl de::MapAccess<'_, Error = Misfit> {
    MapDeserializer::new(map.iter().map(|(name, value)| (name.as_str(), Json(value))))
}

impl<'a> IntoDeserializer<'a, Misfit> for Json<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Json<'a> {
    type Error = Misfit;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Misfit> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => visitor.visit_i64(number.as_i64().ok_or(Misfit)?),
            Value::String(text) => visitor.visit_str(text),
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Json))),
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
        match self.0 {
            Value::String(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            Value::Object(map) => visitor.visit_enum(MapAccessDeserializer::new(entries(map))),
            _ => Err(Misfit),
        }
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
