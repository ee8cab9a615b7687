//! Writes the library's ArkTS declarations from the Rust types, and fails when the file drifts.
//!
//! ArkTS allows neither anonymous object types nor narrowing by tag, so an enum with data becomes
//! an interface in which every field is optional. No kept generator writes that dialect.

use std::collections::BTreeMap;
use std::{env, fs};

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value};

use crate::{Event, Setup, Update};

const FILE: &str = "../../harmony-app/entry/src/main/cpp/types/libgamecore/index.d.ts";

const FUNCTIONS: &str = "\
// Generated from crates/app. To write it again: UPDATE=1 cargo test -p stonestairs-app declarations

/** Opens the app from a `Setup`, in place of any that is open, and answers with an `Update`. */
export declare function open(setup: string): string;

/** Carries out an `Event`, and answers with an `Update`. */
export declare function dispatch(event: string): string;

/** Runs the job with this id off the UI thread, and answers with the `Event` to dispatch next. */
export declare function work(job: string): Promise<string>;
";

#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl Declarations {
    fn declare(&mut self, name: &str, schema: &Value) {
        let variants = schema["oneOf"].as_array().map_or(vec![schema], |all| all.iter().collect());
        let names: Vec<String> = variants
            .iter()
            .flat_map(|variant| {
                variant["enum"].as_array().into_iter().flatten().chain(variant.get("const"))
            })
            .map(|value| format!("'{}'", value.as_str().unwrap()))
            .collect();
        let body = if names.is_empty() {
            let tagged = schema.get("oneOf").is_some();
            let fields: String =
                variants.iter().map(|variant| self.fields(variant, tagged)).collect();
            format!("export interface {name} {{\n{fields}}}\n")
        } else {
            format!("export type {name} = {};\n", names.join(" | "))
        };
        self.0.insert(name.into(), format!("\n{}{body}", comment(schema, "")));
    }

    fn fields(&mut self, object: &Value, tagged: bool) -> String {
        let required = object["required"].as_array().cloned().unwrap_or_default();
        let mut text = String::new();
        for (name, field) in
            object["properties"].as_object().expect("a struct, or a variant with data")
        {
            let mark = if !tagged && required.contains(&name.as_str().into()) { "" } else { "?" };
            let kind = match object["title"].as_str().filter(|_| tagged) {
                Some(title) => {
                    self.declare(title, field);
                    title.into()
                }
                None => type_name(field),
            };
            text += &format!(
                "{}  {name}{mark}: {kind};\n",
                comment(if tagged { object } else { field }, "  ")
            );
        }
        text
    }
}

fn type_name(schema: &Value) -> String {
    if let Some(path) = schema["$ref"].as_str() {
        return path.rsplit('/').next().unwrap().into();
    }
    // An `Option`: its other half is `null`, which is never written.
    if let Some(some) = schema["anyOf"].get(0) {
        return type_name(some);
    }
    match schema["type"].get(0).unwrap_or(&schema["type"]).as_str() {
        Some("integer") => "number".into(),
        Some("array") => {
            format!("{}[]", type_name(schema["prefixItems"].get(0).unwrap_or(&schema["items"])))
        }
        Some(plain @ ("string" | "boolean")) => plain.into(),
        _ => {
            panic!("ArkTS has no type for {schema}; give a variant with fields a `schemars(title)`")
        }
    }
}

fn comment(schema: &Value, indent: &str) -> String {
    let text = schema["description"].as_str();
    text.map_or(String::new(), |text| format!("{indent}/** {} */\n", text.replace('\n', " ")))
}

#[test]
fn declarations_match_the_rust_types() {
    let mut inward = SchemaSettings::default().for_deserialize().into_generator();
    inward.subschema_for::<(Setup, Event)>();
    let mut outward = SchemaSettings::default().for_serialize().into_generator();
    outward.subschema_for::<Update>();
    let schemas: Map<_, _> =
        inward.take_definitions(true).into_iter().chain(outward.take_definitions(true)).collect();
    let mut declarations = Declarations::default();
    for (name, schema) in &schemas {
        declarations.declare(name, schema);
    }
    let text = FUNCTIONS.to_owned() + &declarations.0.into_values().collect::<String>();
    if env::var_os("UPDATE").is_some() {
        fs::write(FILE, &text).unwrap();
    }
    assert!(
        fs::read_to_string(FILE).unwrap() == text,
        "index.d.ts is stale: run this test with UPDATE=1"
    );
}
