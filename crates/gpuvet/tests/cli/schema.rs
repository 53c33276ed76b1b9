//! `schema/report.schema.json`, against the types and against real reports.

use std::collections::BTreeSet;
use std::process::Command;

use gpuvet_model::*;
use serde::de::{self, DeserializeOwned, Visitor};
use serde_json::{Value, json};

use crate::samples::{RUNS, sample};
use crate::stored::file_of;
use crate::support::*;

fn schema() -> Value {
    serde_json::from_str(include_str!("../../../../schema/report.schema.json")).unwrap()
}

/// Notes the fields or the variants that a type asks for.
struct Names<'a>(&'a mut BTreeSet<String>);

impl<'de> de::Deserializer<'de> for Names<'_> {
    type Error = de::value::Error;

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("there are only names"))
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, names: &[&str], it: V) -> Result<V::Value, Self::Error> {
        self.0.extend(names.iter().map(ToString::to_string));
        self.deserialize_any(it)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        names: &'static [&str],
        it: V,
    ) -> Result<V::Value, Self::Error> {
        self.deserialize_struct("", names, it)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map identifier ignored_any
    }
}

fn names_of<T: DeserializeOwned>() -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    assert!(T::deserialize(Names(&mut names)).is_err() && !names.is_empty());
    names
}

fn names_in(part: &Value) -> BTreeSet<String> {
    match part["properties"].as_object() {
        Some(properties) => properties.keys().cloned().collect(),
        None => serde_json::from_value(part["enum"].clone()).unwrap(),
    }
}

#[test]
fn it_has_every_field_and_variant_of_the_types() {
    let schema = schema();
    macro_rules! compare {
        ($($type:ident)*) => { $(assert_eq!(names_in(&schema["$defs"][stringify!($type)]), names_of::<$type>());)* };
    }
    compare!(Api Outcome Ending AbsenceKind Condition RuleKind Unit StopReason Shard Device Runtime Absence Placement);
    compare!(Health Symptom CaseResult Evidence Finding Rule Instability Measurement Limit);
    // These two are flattened into types that do not tell their fields; real reports check the rest of those.
    assert!(names_in(&schema).is_superset(&names_of::<RunInfo>()));
    assert!(names_in(&schema["$defs"]["TargetRun"]).is_superset(&names_of::<Target>()));
}

/// What the validator objects to. Unlike the published schema, this one allows no field that it does not describe.
fn objections(reports: &[Value]) -> String {
    let mut schema = schema();
    schema["additionalProperties"] = false.into();
    let parts = schema["$defs"].as_object_mut().unwrap().values_mut();
    parts.filter(|part| part["type"] == "object").for_each(|part| part["additionalProperties"] = false.into());
    let home = Gpuvet::new(&[]).file("schema.json", schema.to_string());
    // Debian's interpreter, which is the one that sees Debian's package.
    let mut validator = Command::new("/usr/bin/python3");
    validator.args(["-W", "ignore", "-m", "jsonschema", "--error-format", "{error.message}\n", "schema.json"]);
    for (index, report) in reports.iter().enumerate() {
        std::fs::write(home.path(&index.to_string()), report.to_string()).unwrap();
        validator.args(["--instance", &index.to_string()]);
    }
    let output = validator.current_dir(&home.folder).output().unwrap();
    assert_eq!(output.status.success(), output.stderr.is_empty(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
#[ignore = "needs python3-jsonschema"]
fn real_reports_are_valid_and_damaged_ones_are_not() {
    let ucc = std::env::var("GPUVET_TEST_UCC").expect("GPUVET_TEST_UCC names libucc");
    let commands = [
        (Gpuvet::with_fault("complain=1@cuMemcpyDtoD_v2", &FEW).args(&["--shuffle", "1"]), 1),
        (Gpuvet::with_fault("crash@cuMemcpyDtoD_v2", &FEW).args(&["--shard", "1/1"]), 1),
        (Gpuvet::on_fake(&[ONE, "--repeat", "2"]), 0),
        (Gpuvet::new(&["run"]), 3),
        (Gpuvet::new(&["bench", "--lib", &fake(), "--budget", "0.01", "clock/frequency:state=idle"]), 0),
        (
            Gpuvet::new(&["check", "--passive", "--duration", "0.1"])
                .env("FAKE_CUDA_LOST", "1")
                .args(&["--expect-gpus", "2"]),
            1,
        ),
        (Gpuvet::new(&["fabric", "--ranks", "2", "--api", "ucc", "--lib", &ucc, "collective/barrier"]), 0),
    ];
    let mut reports = Vec::from(commands.map(|(mut gpuvet, status)| gpuvet.run().exits(status).report()));
    reports.push(Gpuvet::on_fake(&["device/attributes_answered"]).run().report());
    let stored = RUNS.map(|(kind, ..)| std::fs::read_to_string(sample(kind).join("report.json")).unwrap());
    let mut pairs = gpuvet_made_up::bandwidth_matrix(2, 1, |_, _| 40.0);
    pairs.info.format = FORMAT;
    let matrix = file_of(&pairs, "report.json");
    reports.extend(stored.iter().chain([&matrix]).map(|text| serde_json::from_str::<Value>(text).unwrap()));
    assert_eq!(objections(&reports), "");

    let mut damaged = reports.swap_remove(0);
    (damaged["format"], damaged["results"][0]["outcome"], damaged["novel"]) = (json!(2), json!("fine"), json!(1));
    damaged["results"][1].as_object_mut().unwrap().remove("id");
    assert_eq!(objections(&[damaged]).lines().count(), 4);
}
